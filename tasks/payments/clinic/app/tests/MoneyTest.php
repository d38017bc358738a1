<?php

declare(strict_types=1);

use Clinic\Money;
use PHPUnit\Framework\TestCase;

final class MoneyTest extends TestCase
{
    public function testAmountsAreExact(): void
    {
        $this->assertSame(1999, Money::from('19.99')->fen);
        $this->assertSame('0.20', (string) Money::from('0.3')->minus(Money::from('0.10')));
        $this->assertSame('-0.05', (string) Money::from('0.05')->negated());
    }

    public function testOnlyYuanAsTextIsAnAmount(): void
    {
        foreach (['1.234', '1e3', '', "5\n", 5, 5.5, null] as $value) {
            $this->assertNull(Money::tryFrom($value));
        }
    }
}
