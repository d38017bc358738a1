<?php

namespace App\Actions;

use App\Models\Order;
use App\Models\Plan;
use App\Models\User;

class PlaceOrder
{
    public function __invoke(User $member, Plan $plan): Order
    {
        return Order::create([
            'number' => 'GM'.now()->format('ymd').strtoupper(bin2hex(random_bytes(5))),
            'user_id' => $member->id,
            'plan_id' => $plan->id,
            'total_cents' => $plan->price_cents,
        ]);
    }
}
