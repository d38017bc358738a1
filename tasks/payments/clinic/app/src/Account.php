<?php

declare(strict_types=1);

namespace Clinic;

final readonly class Account
{
    public function __construct(public int $id, public string $role, public string $name)
    {
    }

    public function isReception(): bool
    {
        return $this->role === 'reception';
    }
}
