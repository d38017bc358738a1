<?php

namespace Tests;

class PassesTest extends TestCase
{
    public function test_a_renewal_follows_the_last_pass(): void
    {
        $this->travelTo('2026-04-01 09:00');
        $this->payAtDesk($this->order(days: 30));
        $this->payAtDesk($this->order(days: 7));

        $this->as($this->member)->getJson('/api/me')
            ->assertJsonPath('data.passes.1.starts_on', '2026-05-01')
            ->assertJsonPath('data.member_until', '2026-05-07');
    }

    public function test_a_pass_lets_its_member_in_until_it_ends(): void
    {
        $checkIn = fn () => $this->as($this->desk)->postJson('/api/desk/check-ins', ['phone' => $this->member->phone]);

        $checkIn()->assertForbidden();
        $this->payAtDesk($this->order(days: 2));
        $this->travel(1)->days();
        $checkIn()->assertOk();
        $this->travel(1)->days();
        $checkIn()->assertForbidden();
    }
}
