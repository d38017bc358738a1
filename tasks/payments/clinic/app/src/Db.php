<?php

declare(strict_types=1);

namespace Clinic;

use PDO;
use PDOException;
use PDOStatement;
use Throwable;

final class Db
{
    private const DUPLICATE_KEY = 1062;

    private static ?PDO $pdo = null;

    public static function run(string $sql, array $values = []): PDOStatement
    {
        $statement = self::pdo()->prepare($sql);
        $statement->execute($values);

        return $statement;
    }

    public static function rows(string $sql, array $values = []): array
    {
        return self::run($sql, $values)->fetchAll();
    }

    public static function row(string $sql, array $values = []): ?array
    {
        return self::run($sql, $values)->fetch() ?: null;
    }

    /** Returns the new id. $ifDuplicate is thrown when a unique key is already taken. */
    public static function insert(string $table, array $row, ?Problem $ifDuplicate = null): int
    {
        $columns = implode(', ', array_keys($row));
        $marks = implode(', ', array_fill(0, count($row), '?'));
        try {
            self::run("INSERT INTO $table ($columns) VALUES ($marks)", array_values($row));
        } catch (PDOException $error) {
            throw $error->errorInfo[1] === self::DUPLICATE_KEY ? $ifDuplicate ?? $error : $error;
        }

        return (int) self::pdo()->lastInsertId();
    }

    public static function script(string $sql): void
    {
        self::pdo()->exec($sql);
    }

    /** Inside another transaction, the work becomes part of that one. */
    public static function transaction(callable $work): mixed
    {
        if (self::pdo()->inTransaction()) {
            return $work();
        }
        self::pdo()->beginTransaction();
        try {
            $result = $work();
            self::pdo()->commit();

            return $result;
        } catch (Throwable $error) {
            self::pdo()->rollBack();
            throw $error;
        }
    }

    private static function pdo(): PDO
    {
        $database = getenv('DATABASE_NAME') ?: 'app';

        return self::$pdo ??= new PDO(
            'mysql:unix_socket=' . getenv('DATABASE_SOCKET') . ";dbname=$database;charset=utf8mb4",
            'root',
            options: [
                PDO::ATTR_DEFAULT_FETCH_MODE => PDO::FETCH_ASSOC,
                PDO::MYSQL_ATTR_INIT_COMMAND => "SET time_zone = '+08:00', tx_isolation = 'READ-COMMITTED'",
            ],
        );
    }
}
