<?php

declare(strict_types=1);

namespace Clinic\Alipay;

final class Gateway
{
    private const JSON_OBJECT_PATTERN = '(\{(?:[^{}"]++|"(?:[^"\\\\]++|\\\\.)*+"|(?1))*+\})';

    public static function callMethod(string $method, string $outTradeNo, array $content = []): GatewayResponse
    {
        $curl = curl_init(Merchant::createRequestUrl($method, ['out_trade_no' => $outTradeNo] + $content));
        curl_setopt_array($curl, [
            CURLOPT_RETURNTRANSFER => true,
            CURLOPT_TIMEOUT_MS => (int) (getenv('ALIPAY_GATEWAY_TIMEOUT_MS') ?: 10_000),
        ]);
        $response = self::parseResponse($method, (string) curl_exec($curl));

        if (!$response->isSuccess() && $response->getField('sub_code') !== 'ACQ.TRADE_NOT_EXIST') {
            $reason = $response->getField('sub_code')
                ?? $response->getField('code')
                ?? (curl_error($curl) ?: 'the response has no valid signature');
            error_log("$method failed for $outTradeNo: $reason");
        }

        return $response;
    }

    /** The signature covers the exact bytes of the inner object, so that is extracted from $body as text. */
    private static function parseResponse(string $method, string $body): GatewayResponse
    {
        $key = strtr($method, '.', '_') . '_response';
        $isSigned = preg_match('/"' . $key . '"\s*:\s*' . self::JSON_OBJECT_PATTERN . '/', $body, $match)
            && Merchant::isSignedText($match[1], json_decode($body, true)['sign'] ?? null);

        return new GatewayResponse($isSigned ? json_decode($match[1], true) : []);
    }
}
