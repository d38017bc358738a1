<?php

namespace App\Actions;

use App\Alipay\Gateway;
use App\Exceptions\ApiError;
use App\Models\AlipayTrade;
use App\Models\Order;
use App\Support\Yuan;

class OpenAlipayTrade
{
    public function __construct(private Gateway $gateway, private QueryAlipayTrade $query) {}

    public function __invoke(Order $order): AlipayTrade
    {
        if (! $order->user->alipay_user_id) {
            throw new ApiError(409, 'alipay_not_linked', 'Please link your Alipay account at the front desk.');
        }

        // The trade is stored before the call, so concurrent requests see it, and a retry has the same out_trade_no.
        $trade = $order->exclusively(function () use ($order) {
            $order->ensureUnpaid();

            return $order->findWaitingTrade() ?? AlipayTrade::start($order);
        });

        if (! $trade->trade_no) {
            $this->createTrade($order, $trade);
        }

        if (! $trade->trade_no || $trade->status !== 'waiting') {
            throw new ApiError(502, 'alipay_unavailable', 'Alipay is not available. Please try again.');
        }

        return $trade;
    }

    private function createTrade(Order $order, AlipayTrade $trade): void
    {
        $response = $this->gateway->call('alipay.trade.create', $trade, [
            'total_amount' => Yuan::format($order->total_cents),
            'subject' => config('app.name')." $order->number",
            'product_code' => 'JSAPI_PAY',
            'op_app_id' => config('alipay.app_id'),
            'buyer_id' => $order->user->alipay_user_id,
        ]);

        if ($response->isSuccess()) {
            $trade->update(['trade_no' => $response->getField('trade_no')]);
        } elseif ($response->isRejection()) {
            // The rejection of a retry does not show that the first call created no trade.
            $trade->wasRecentlyCreated ? $trade->markClosedIfUncreated() : ($this->query)($trade);
        }

        // The member can also pay in Alipay's own app, so a trade that was cancelled during the call must be closed.
        if ($trade->refresh()->status === 'closed' && ! $response->isRejection()) {
            $this->gateway->call('alipay.trade.close', $trade);
        }
    }
}
