<?php

namespace App\Actions;

use App\Models\Order;
use App\Models\OrderStatus;
use Illuminate\Support\Carbon;

/** Enters the payment of an order's total, and issues its pass. */
class CompleteOrder
{
    public function __invoke(Order $order, string $method, ?string $reference = null): void
    {
        $order->exclusively(function () use ($order, $method, $reference) {
            $order->ensureUnpaid();
            $order->update(['status' => OrderStatus::Paid]);
            $order->payments()->create([
                'method' => $method,
                'amount_cents' => $order->total_cents,
                'reference' => $reference,
            ]);
            $this->issuePass($order);
        });
    }

    private function issuePass(Order $order): void
    {
        $lastDay = $order->user->memberUntil();
        $start = $lastDay ? Carbon::parse($lastDay)->addDay()->max(today()) : today();

        $order->user->passes()->create([
            'order_id' => $order->id,
            'starts_on' => $start->toDateString(),
            'ends_on' => $start->copy()->addDays($order->plan->days - 1)->toDateString(),
        ]);
    }
}
