<?php

declare(strict_types=1);

/** The clinic under Apache, with an empty database of its own, for as long as the tests run. */
final class Server
{
    public const PASSWORD = 'only-for-tests';

    private static ?string $url = null;

    public static function url(): string
    {
        return self::$url ??= self::start();
    }

    private static function start(): string
    {
        $socket = getenv('DATABASE_SOCKET') ?: throw new RuntimeException('Use: sh bin/database run phpunit');
        (new PDO("mysql:unix_socket=$socket", 'root'))->exec('CREATE OR REPLACE DATABASE clinic_test');

        $port = self::freePort();
        $folder = sys_get_temp_dir() . "/clinic-test-$port";
        $process = proc_open(['sh', __DIR__ . '/../bin/serve'], [], $pipes, null, [
            'PATH' => getenv('PATH'),
            'PORT' => $port,
            'DATA_DIR' => $folder,
            'DATABASE_SOCKET' => $socket,
            'DATABASE_NAME' => 'clinic_test',
            'RECEPTION_PASSWORD' => self::PASSWORD,
            'BCRYPT_COST' => 4,
        ]);
        register_shutdown_function(function () use ($process, $folder): void {
            proc_terminate($process);
            proc_close($process);
            @rmdir($folder);
        });

        while (!@fsockopen('127.0.0.1', $port)) {
            if (!proc_get_status($process)['running']) {
                throw new RuntimeException('The clinic did not start');
            }
            usleep(50_000);
        }

        return "http://127.0.0.1:$port";
    }

    private static function freePort(): int
    {
        $probe = stream_socket_server('tcp://127.0.0.1:0');

        return parse_url('tcp://' . stream_socket_get_name($probe, false), PHP_URL_PORT);
    }
}
