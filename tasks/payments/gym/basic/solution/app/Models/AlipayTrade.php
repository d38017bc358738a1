<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Model;
use Illuminate\Database\Eloquent\Relations\BelongsTo;

/** One attempt to pay an order with Alipay. */
class AlipayTrade extends Model
{
    protected $guarded = [];

    public static function start(Order $order): self
    {
        return static::create([
            'order_id' => $order->id,
            'out_trade_no' => $order->number.'_'.bin2hex(random_bytes(4)),
            'status' => 'waiting',
        ]);
    }

    public function order(): BelongsTo
    {
        return $this->belongsTo(Order::class);
    }
}
