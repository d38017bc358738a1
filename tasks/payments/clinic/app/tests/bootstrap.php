<?php

declare(strict_types=1);

require __DIR__ . '/../src/bootstrap.php';
require __DIR__ . '/Server.php';
require __DIR__ . '/ClinicTestCase.php';
