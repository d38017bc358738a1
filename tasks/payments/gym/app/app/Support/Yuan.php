<?php

namespace App\Support;

class Yuan
{
    public const PATTERN = '/^(\d{1,7})(?:\.(\d{1,2}))?$/D';

    public static function format(int $cents): string
    {
        return sprintf('%s%d.%02d', $cents < 0 ? '-' : '', intdiv(abs($cents), 100), abs($cents) % 100);
    }

    /** Null if the text is not an amount. */
    public static function toCents(string $yuan): ?int
    {
        if (! preg_match(self::PATTERN, $yuan, $parts)) {
            return null;
        }

        return (int) $parts[1] * 100 + (int) str_pad($parts[2] ?? '', 2, '0');
    }
}
