<?php

use Illuminate\Support\ServiceProvider;

return [
    'name' => 'Iron Crane Gym',
    'env' => env('APP_ENV', 'production'),
    'debug' => false,
    'url' => env('PUBLIC_URL', 'http://127.0.0.1:'.env('PORT', 8000)),
    'timezone' => 'Asia/Shanghai',
    'locale' => 'en',
    'fallback_locale' => 'en',
    'desk_password' => env('DESK_PASSWORD'),
    'providers' => ServiceProvider::defaultProviders()->merge([
        App\Providers\AppServiceProvider::class,
        App\Providers\RouteServiceProvider::class,
    ])->toArray(),
];
