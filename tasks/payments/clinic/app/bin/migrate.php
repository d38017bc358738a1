<?php

declare(strict_types=1);

use Clinic\Accounts;
use Clinic\Db;

require __DIR__ . '/../src/bootstrap.php';

Db::script('CREATE TABLE IF NOT EXISTS migrations (name VARCHAR(100) PRIMARY KEY)');
foreach (glob(__DIR__ . '/../migrations/*.sql') as $path) {
    if (!Db::row('SELECT 1 FROM migrations WHERE name = ?', [basename($path)])) {
        Db::script(file_get_contents($path));
        Db::insert('migrations', ['name' => basename($path)]);
    }
}

if (!Db::row("SELECT 1 FROM accounts WHERE role = 'reception'")) {
    Accounts::open('reception', 'Front desk', '10000000000', getenv('RECEPTION_PASSWORD') ?: 'change-me');
}
