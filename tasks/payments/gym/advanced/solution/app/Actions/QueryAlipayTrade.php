<?php

namespace App\Actions;

use App\Alipay\Gateway;
use App\Models\AlipayTrade;

class QueryAlipayTrade
{
    public function __construct(private Gateway $gateway, private ApplyAlipayStatus $apply) {}

    public function __invoke(AlipayTrade $trade): void
    {
        $response = $this->gateway->call('alipay.trade.query', $trade);

        if ($response->isSuccess()) {
            ($this->apply)($trade, $response->fields);
        }
    }
}
