<?php

namespace Tests;

class DeskPaymentsTest extends TestCase
{
    public function test_a_payment_is_entered_once(): void
    {
        $number = $this->order();

        $this->payAtDesk($number, 'card')->assertOk()->assertJsonPath('data.status', 'paid');
        $this->payAtDesk($number)->assertConflict()->assertJsonPath('error.code', 'order_closed');
        $this->getJson("/api/orders/$number")
            ->assertJsonCount(1, 'data.payments')
            ->assertJson(['data' => ['payments' => [['method' => 'card', 'amount' => '299.90']]]]);
    }

    public function test_the_desk_takes_only_cash_and_card(): void
    {
        $this->payAtDesk($this->order(), 'alipay')->assertUnprocessable();
    }
}
