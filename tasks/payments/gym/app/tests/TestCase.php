<?php

namespace Tests;

use App\Models\Plan;
use App\Models\User;
use Illuminate\Contracts\Console\Kernel;
use Illuminate\Foundation\Application;
use Illuminate\Foundation\Testing\TestCase as LaravelTestCase;
use Illuminate\Support\Facades\Auth;
use Illuminate\Testing\TestResponse;

abstract class TestCase extends LaravelTestCase
{
    protected User $desk;

    protected User $member;

    public function createApplication(): Application
    {
        $app = require __DIR__.'/../bootstrap/app.php';
        $app->make(Kernel::class)->call('migrate');

        return $app;
    }

    protected function setUp(): void
    {
        parent::setUp();
        $this->desk = User::create(['name' => 'Desk', 'phone' => '10000', 'password' => 'desk-secret', 'is_staff' => true]);
        $this->member = User::create(['name' => 'Lin', 'phone' => '13800000001', 'password' => 'lin-secret'])->fresh();
    }

    protected function tearDown(): void
    {
        parent::tearDown();

        // Laravel 10 leaves its handlers behind, which PHPUnit 11 reports as risky.
        restore_error_handler();
        restore_exception_handler();
    }

    protected function as(User $user): static
    {
        Auth::forgetGuards();

        return $this->withToken($user->issueToken());
    }

    /** Gives the number of the member's new order. */
    protected function order(int $days = 30): string
    {
        $plan = Plan::create(['name' => "$days days", 'days' => $days, 'price_cents' => 29990]);

        return $this->as($this->member)->postJson('/api/orders', ['plan_id' => $plan->id])->assertCreated()->json('data.number');
    }

    protected function payAtDesk(string $number, string $method = 'cash'): TestResponse
    {
        return $this->as($this->desk)->postJson("/api/desk/orders/$number/payments", ['method' => $method]);
    }
}
