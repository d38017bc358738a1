<?php

declare(strict_types=1);

date_default_timezone_set('Asia/Shanghai');

spl_autoload_register(function (string $class): void {
    $path = __DIR__ . '/' . strtr(substr($class, strlen('Clinic\\')), '\\', '/') . '.php';
    if (str_starts_with($class, 'Clinic\\') && is_file($path)) {
        require $path;
    }
});

/** Escapes a value for a template. */
function e(string|int|Stringable $value): string
{
    return htmlspecialchars((string) $value);
}
