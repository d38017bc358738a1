<?php

declare(strict_types=1);

namespace Clinic;

final class Accounts
{
    public static function open(string $role, string $name, string $phone, string $password): int
    {
        if (!preg_match('/^1\d{10}$/D', $phone)) {
            throw Problem::invalid('phone', 'a mobile number of 11 digits');
        }
        $hash = password_hash($password, PASSWORD_BCRYPT, ['cost' => (int) (getenv('BCRYPT_COST') ?: 12)]);

        return Db::insert(
            'accounts',
            ['role' => $role, 'name' => $name, 'phone' => $phone, 'password_hash' => $hash],
            new Problem(409, 'phone_taken', 'This number already has an account'),
        );
    }

    /** Returns a new token. */
    public static function signIn(string $phone, string $password): string
    {
        $account = Db::row('SELECT id, password_hash FROM accounts WHERE phone = ?', [$phone]);
        if (!$account || !password_verify($password, $account['password_hash'])) {
            throw new Problem(401, 'wrong_password', 'The number or the password is wrong');
        }
        $token = bin2hex(random_bytes(24));
        Db::insert('tokens', ['digest' => hash('sha256', $token), 'account_id' => $account['id']]);

        return $token;
    }

    public static function withToken(string $token): ?Account
    {
        $row = Db::row(
            'SELECT id, role, name FROM accounts JOIN tokens ON account_id = id WHERE digest = ?',
            [hash('sha256', $token)],
        );

        return $row ? new Account(...$row) : null;
    }
}
