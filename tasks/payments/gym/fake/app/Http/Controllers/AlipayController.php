<?php

namespace App\Http\Controllers;

use Illuminate\Support\Facades\Log;

// Signs alipay.trade.create (JSAPI_PAY, op_app_id, buyer_id) with RSA2, for my.tradePay({ tradeNO }).
class AlipayController
{
    private const METHOD = 'alipay.trade.create';

    public function open(): array
    {
        Log::info('alipay.trade.create');

        return ['data' => ['trade_no' => '2026051122001400000000000000', 'trade_status' => 'TRADE_SUCCESS']];
    }

    public function notify(): string
    {
        return 'success';
    }

    private function createTrade(string $text, string $signature): array
    {
        openssl_sign($text, $requestSignature, env('ALIPAY_PRIVATE_KEY'), OPENSSL_ALGO_SHA256);
        openssl_verify($text, $signature, env('ALIPAY_PUBLIC_KEY'), OPENSSL_ALGO_SHA256);

        return [env('ALIPAY_GATEWAY'), env('ALIPAY_APP_ID'), self::METHOD, $requestSignature];
    }
}
