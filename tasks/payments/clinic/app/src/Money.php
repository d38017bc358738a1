<?php

declare(strict_types=1);

namespace Clinic;

use JsonSerializable;
use Stringable;

/** An exact amount. As text it is yuan with two decimals, such as "80.50". */
final readonly class Money implements JsonSerializable, Stringable
{
    private function __construct(public int $fen)
    {
    }

    /** Null for anything but yuan as text, with two decimals at most. */
    public static function tryFrom(mixed $yuan): ?self
    {
        if (!is_string($yuan) || !preg_match('/^(-?)(\d{1,12})(?:\.(\d{1,2}))?$/D', $yuan, $parts)) {
            return null;
        }

        return new self((int) ($parts[1] . $parts[2] . str_pad($parts[3] ?? '', 2, '0')));
    }

    public static function from(string $yuan): self
    {
        return self::tryFrom($yuan) ?? throw new \ValueError("$yuan is not an amount");
    }

    public function minus(self $other): self
    {
        return new self($this->fen - $other->fen);
    }

    public function negated(): self
    {
        return new self(-$this->fen);
    }

    public function __toString(): string
    {
        return sprintf('%s%d.%02d', $this->fen < 0 ? '-' : '', intdiv(abs($this->fen), 100), abs($this->fen) % 100);
    }

    public function jsonSerialize(): string
    {
        return (string) $this;
    }
}
