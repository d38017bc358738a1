<?php

use Illuminate\Contracts;
use Illuminate\Foundation\Application;

$app = new class(dirname(__DIR__)) extends Application
{
    // Laravel would look this up in composer.json.
    protected $namespace = 'App\\';
};

$app->singleton(Contracts\Http\Kernel::class, App\Http\Kernel::class);
$app->singleton(Contracts\Console\Kernel::class, Illuminate\Foundation\Console\Kernel::class);
$app->singleton(Contracts\Debug\ExceptionHandler::class, App\Exceptions\Handler::class);

return $app;
