<?php

declare(strict_types=1);

namespace Clinic\Alipay;

/** The outcome of a call. If it is neither a success nor a rejection, the call may or may not have taken effect. */
final readonly class GatewayResponse
{
    /** @param array $fields Empty if there was no response with a valid signature. */
    public function __construct(public array $fields = [])
    {
    }

    public function getField(string $name): mixed
    {
        return $this->fields[$name] ?? null;
    }

    public function isSuccess(): bool
    {
        return $this->getField('code') === '10000';
    }

    public function isRejection(): bool
    {
        return str_starts_with((string) $this->getField('code'), '4')
            && $this->getField('sub_code') !== 'ACQ.SYSTEM_ERROR';
    }
}
