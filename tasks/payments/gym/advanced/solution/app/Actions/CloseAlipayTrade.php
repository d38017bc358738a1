<?php

namespace App\Actions;

use App\Alipay\Gateway;
use App\Exceptions\ApiError;
use App\Models\Order;

class CloseAlipayTrade
{
    public function __construct(private Gateway $gateway, private QueryAlipayTrade $query) {}

    public function __invoke(Order $order): void
    {
        $trade = $order->findWaitingTrade() ?? throw new ApiError(409, 'no_waiting_trade', 'No Alipay payment is waiting.');
        $response = $this->gateway->call('alipay.trade.close', $trade);

        if ($response->isSuccess()) {
            $trade->markClosed();
        } elseif ($response->getField('sub_code') === 'ACQ.TRADE_NOT_EXIST') {
            $trade->markClosedIfUncreated();
        } else {
            ($this->query)($trade);
        }

        match ($trade->fresh()->status) {
            'closed' => null,
            'paid' => throw new ApiError(409, 'no_waiting_trade', 'The order has just been paid.'),
            'waiting' => throw new ApiError(502, 'alipay_unavailable', 'Alipay is not available. Please try again.'),
        };
    }
}
