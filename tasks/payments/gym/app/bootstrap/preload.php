<?php

// OPcache runs this once when Apache starts, and keeps the classes that it loads in memory for all requests. It loads
// only the framework, so a change to the application needs no restart.
require __DIR__.'/autoload.php';

$patterns = [
    'Illuminate/{Auth,Auth/Access,Auth/Middleware,Collections,Config,Container,Events,Log,Pipeline,Routing}',
    'Illuminate/{Database,Database/Query,Database/Eloquent,Database/Eloquent/Relations,Support,Support/Facades}',
    'Illuminate/{Foundation,Foundation/Bootstrap,Foundation/Http,Foundation/Providers,Http,Http/Resources/Json}',
    'Symfony/Component/{Finder,Finder/Iterator,HttpFoundation}',
    'Dotenv/Repository{,/Adapter}',
];

foreach ($patterns as $pattern) {
    foreach (glob("/usr/share/php/$pattern/[A-Z]*.php", GLOB_BRACE) as $path) {
        require_once $path;
    }
}
