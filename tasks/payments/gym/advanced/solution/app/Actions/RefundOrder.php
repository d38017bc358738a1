<?php

namespace App\Actions;

use App\Alipay\Gateway;
use App\Exceptions\ApiError;
use App\Models\AlipayTrade;
use App\Models\Order;
use App\Models\OrderStatus;
use App\Support\Yuan;

class RefundOrder
{
    public function __construct(private Gateway $gateway) {}

    /** Returns false if Alipay has neither confirmed nor rejected the refund. */
    public function __invoke(Order $order): bool
    {
        if ($order->status === OrderStatus::Refunded) {
            return true;
        }

        $tradeNo = $order->payments()->where('method', 'alipay')->value('reference')
            ?? throw new ApiError(409, 'not_paid_with_alipay', "Order $order->number was not paid with Alipay.");
        $trade = $order->alipayTrades()->where('trade_no', $tradeNo)->sole();

        if (! $this->requestRefund($order, $trade)) {
            return false;
        }

        $order->exclusively(function () use ($order, $tradeNo) {
            if ($order->status === OrderStatus::Refunded) {
                return;
            }

            $order->update(['status' => OrderStatus::Refunded]);
            $order->payments()->create(['method' => 'alipay', 'amount_cents' => -$order->total_cents, 'reference' => $tradeNo]);
            $order->user->passes()->whereBelongsTo($order)->update(['revoked_at' => now()]);
        });

        return true;
    }

    private function requestRefund(Order $order, AlipayTrade $trade): bool
    {
        // An order has one refund, so every attempt has the same out_request_no.
        $request = ['out_request_no' => $order->number];
        $response = $this->gateway->call('alipay.trade.refund', $trade, [...$request, 'refund_amount' => Yuan::format($order->total_cents)]);

        if ($response->getField('fund_change') === 'Y') {
            return true;
        }

        $record = $this->gateway->call('alipay.trade.fastpay.refund.query', $trade, $request);

        if ($record->getField('refund_status') === 'REFUND_SUCCESS') {
            return true;
        }

        // An earlier attempt may have succeeded, so a rejection counts only if the query found no refund.
        if ($response->isRejection() && $record->isSuccess()) {
            throw new ApiError(502, 'refund_rejected', "Alipay rejected the refund: {$response->getField('sub_code')}");
        }

        return false;
    }
}
