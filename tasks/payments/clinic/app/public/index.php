<?php

declare(strict_types=1);

use Clinic\Http\Request;
use Clinic\Http\Router;

require __DIR__ . '/../src/bootstrap.php';

Router::dispatch(require __DIR__ . '/../config/routes.php', Request::current())->send();
