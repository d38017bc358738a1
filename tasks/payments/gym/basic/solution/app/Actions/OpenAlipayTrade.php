<?php

namespace App\Actions;

use App\Alipay\Gateway;
use App\Exceptions\ApiError;
use App\Models\AlipayTrade;
use App\Models\Order;
use App\Support\Yuan;

class OpenAlipayTrade
{
    public function __construct(private Gateway $gateway) {}

    public function __invoke(Order $order): AlipayTrade
    {
        $order->ensureUnpaid();
        $buyerId = $order->user->alipay_user_id
            ?? throw new ApiError(409, 'alipay_not_linked', 'Please link your Alipay account at the front desk.');

        $trade = AlipayTrade::start($order);
        $response = $this->gateway->call('alipay.trade.create', [
            'out_trade_no' => $trade->out_trade_no,
            'total_amount' => Yuan::format($order->total_cents),
            'subject' => config('app.name')." $order->number",
            'product_code' => 'JSAPI_PAY',
            'op_app_id' => config('alipay.app_id'),
            'buyer_id' => $buyerId,
        ]) ?? throw new ApiError(502, 'alipay_unavailable', 'Alipay is not available. Please try again.');

        $trade->update(['trade_no' => $response['trade_no']]);

        return $trade;
    }
}
