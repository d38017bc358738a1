<?php

namespace App\Exceptions;

use RuntimeException;

/** A refusal whose message is fit to show to the caller. */
class ApiError extends RuntimeException
{
    public function __construct(public readonly int $status, public readonly string $errorCode, string $message)
    {
        parent::__construct($message);
    }
}
