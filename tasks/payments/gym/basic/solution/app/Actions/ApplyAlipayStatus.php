<?php

namespace App\Actions;

use App\Models\AlipayTrade;
use App\Models\OrderStatus;
use Illuminate\Support\Facades\Log;

/** Applies Alipay's report of a trade. */
class ApplyAlipayStatus
{
    public function __construct(private CompleteOrder $complete) {}

    public function __invoke(AlipayTrade $trade, array $report): void
    {
        if (! in_array($report['trade_status'] ?? null, ['TRADE_SUCCESS', 'TRADE_FINISHED'], true)) {
            return;
        }

        $order = $trade->order;
        $order->exclusively(function () use ($order, $trade, $report) {
            if ($trade->fresh()->status === 'paid') {
                return;
            }

            $trade->update(['status' => 'paid']);

            if ($order->status === OrderStatus::Unpaid) {
                ($this->complete)($order, 'alipay', $report['trade_no']);
            } else {
                Log::error("Alipay trade $trade->out_trade_no paid for a closed order, and needs a refund.");
            }
        });
    }
}
