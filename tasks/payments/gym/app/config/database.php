<?php

return [
    'default' => 'sqlite',
    'migrations' => 'migrations',
    'connections' => [
        'sqlite' => [
            'driver' => 'sqlite',
            'database' => env('DB_DATABASE', env('DATA_DIR', base_path('data')).'/gym.sqlite'),
            'foreign_key_constraints' => true,
            // Each Apache process keeps its connection. The tests need a new in-memory database each time.
            'options' => [PDO::ATTR_PERSISTENT => PHP_SAPI !== 'cli'],
        ],
    ],
];
