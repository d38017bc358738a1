<?php

namespace App\Actions;

use App\Models\AlipayTrade;
use App\Models\OrderStatus;
use App\Support\Yuan;
use Illuminate\Support\Facades\Log;

/** Applies Alipay's report of a trade, from a notification or a query. */
class ApplyAlipayStatus
{
    public function __construct(private CompleteOrder $complete) {}

    /** Returns false if $report does not match $trade. */
    public function __invoke(AlipayTrade $trade, array $report): bool
    {
        $hasNumber = ($report['out_trade_no'] ?? null) === $trade->out_trade_no;
        $hasAmount = Yuan::toCents($report['total_amount'] ?? '') === $trade->order->total_cents;

        if (! $hasNumber || ! $hasAmount) {
            Log::warning("Alipay's report of $trade->out_trade_no has another out_trade_no or total_amount.");

            return false;
        }

        match ($report['trade_status'] ?? null) {
            'TRADE_SUCCESS', 'TRADE_FINISHED' => $this->settleTrade($trade, $report['trade_no']),
            'TRADE_CLOSED' => $trade->markClosed(),
            default => null,
        };

        return true;
    }

    private function settleTrade(AlipayTrade $trade, string $tradeNo): void
    {
        $order = $trade->order;
        $order->exclusively(function () use ($order, $trade, $tradeNo) {
            if ($trade->fresh()->status === 'paid') {
                return;
            }

            $trade->update(['status' => 'paid', 'trade_no' => $tradeNo]);

            if ($order->status === OrderStatus::Unpaid && ! $order->findWaitingTrade()) {
                ($this->complete)($order, 'alipay', $tradeNo);
            } else {
                Log::error("Alipay trade $trade->out_trade_no was paid after it was abandoned, and needs a refund.");
            }
        });
    }
}
