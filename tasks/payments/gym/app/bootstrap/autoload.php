<?php

require_once '/usr/share/php/Illuminate/autoload.php';
require_once '/usr/share/php/GuzzleHttp/autoload.php';

spl_autoload_register(function (string $class): void {
    $folders = ['App\\' => 'app', 'Database\\Seeders\\' => 'database/seeders', 'Tests\\' => 'tests'];

    foreach ($folders as $prefix => $folder) {
        $file = __DIR__."/../$folder/".strtr(substr($class, strlen($prefix)), '\\', '/').'.php';

        if (str_starts_with($class, $prefix) && is_file($file)) {
            require $file;
        }
    }
});
