<?php

declare(strict_types=1);

namespace Clinic;

use RuntimeException;

/** A request that the clinic turns down. */
final class Problem extends RuntimeException
{
    public function __construct(public readonly int $status, public readonly string $type, string $detail)
    {
        parent::__construct($detail);
    }

    public static function invalid(string $field, string $expected): self
    {
        return new self(422, 'invalid_field', "$field must be $expected");
    }

    public static function notFound(string $what): self
    {
        return new self(404, 'not_found', "There is no such $what");
    }
}
