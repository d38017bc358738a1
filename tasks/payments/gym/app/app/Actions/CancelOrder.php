<?php

namespace App\Actions;

use App\Models\Order;
use App\Models\OrderStatus;

class CancelOrder
{
    public function __invoke(Order $order): void
    {
        $order->exclusively(function () use ($order) {
            $order->ensureUnpaid();
            $order->update(['status' => OrderStatus::Cancelled]);
        });
    }
}
