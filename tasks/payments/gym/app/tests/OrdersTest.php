<?php

namespace Tests;

use App\Models\User;

class OrdersTest extends TestCase
{
    public function test_an_order_starts_unpaid(): void
    {
        $number = $this->order();

        $this->getJson("/api/orders/$number")
            ->assertJson(['data' => ['status' => 'unpaid', 'total' => '299.90']])
            ->assertJsonCount(0, 'data.payments');
    }

    public function test_an_order_is_hidden_from_other_members(): void
    {
        $number = $this->order();
        $other = User::create(['name' => 'Wei', 'phone' => '13800000002', 'password' => 'wei-secret']);

        $this->as($other)->getJson("/api/orders/$number")->assertNotFound();
        $this->as($this->desk)->getJson("/api/orders/$number")->assertOk();
    }

    public function test_only_an_unpaid_order_can_be_cancelled(): void
    {
        [$unpaid, $paid] = [$this->order(), $this->order()];
        $this->payAtDesk($paid);

        $this->as($this->member)->deleteJson("/api/orders/$unpaid")->assertJsonPath('data.status', 'cancelled');
        $this->deleteJson("/api/orders/$paid")->assertConflict();
        $this->payAtDesk($unpaid)->assertConflict();
    }
}
