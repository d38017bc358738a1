<?php

namespace Tests;

class PlansTest extends TestCase
{
    public function test_the_desk_adds_a_plan(): void
    {
        $this->as($this->desk)->postJson('/api/desk/plans', ['name' => 'Day', 'days' => 1, 'price' => '19.9'])->assertCreated();

        $this->getJson('/api/plans')->assertJsonPath('data.0.price', '19.90');
    }

    public function test_a_price_is_a_string_of_yuan(): void
    {
        foreach (['0', '-1.00', '1.005', '1e3', 19.9] as $price) {
            $this->as($this->desk)
                ->postJson('/api/desk/plans', ['name' => 'Day', 'days' => 1, 'price' => $price])
                ->assertUnprocessable();
        }
    }
}
