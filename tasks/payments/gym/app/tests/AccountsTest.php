<?php

namespace Tests;

class AccountsTest extends TestCase
{
    public function test_an_enrolled_member_signs_in(): void
    {
        $login = ['phone' => '13800000002', 'password' => 'wei-secret'];
        $this->as($this->desk)->postJson('/api/desk/members', ['name' => 'Wei', ...$login])->assertCreated();

        $this->postJson('/api/tokens', $login)->assertCreated()->assertJsonStructure(['data' => ['token']]);
        $this->postJson('/api/tokens', [...$login, 'password' => 'guess'])->assertUnauthorized();
    }

    public function test_a_token_is_needed(): void
    {
        $this->getJson('/api/me')->assertUnauthorized()->assertJsonPath('error.code', 'unauthenticated');
        $this->as($this->member)->getJson('/api/me')->assertJsonPath('data.name', 'Lin');
    }

    public function test_a_member_cannot_work_the_desk(): void
    {
        $number = $this->order();

        $this->postJson("/api/desk/orders/$number/payments", ['method' => 'cash'])->assertForbidden();
    }
}
