<?php

namespace App\Alipay;

use App\Models\AlipayTrade;
use GuzzleHttp\Exception\TransferException;
use Illuminate\Http\Client\HttpClientException;
use Illuminate\Support\Facades\Http;
use Illuminate\Support\Facades\Log;
use UnexpectedValueException;

class Gateway
{
    private const CHARSET = 'utf-8';

    /** Matches a JSON object, including its nested objects. */
    private const JSON_OBJECT_PATTERN = '(\{(?:[^{}"]++|"(?:[^"\\\\]++|\\\\.)*+"|(?1))*+\})';

    public function __construct(private Signer $signer) {}

    public function call(string $method, AlipayTrade $trade, array $content = []): GatewayResponse
    {
        try {
            $body = Http::asForm()
                ->withOptions(['timeout' => config('alipay.timeout_ms') / 1000])
                ->post($this->getUrl(), $this->createRequest($method, ['out_trade_no' => $trade->out_trade_no, ...$content]))
                ->body();
            $response = new GatewayResponse($this->parseResponse($method, $body, $trade));
        } catch (HttpClientException|TransferException|UnexpectedValueException $e) {
            Log::warning("$method for $trade->out_trade_no has no valid response: {$e->getMessage()}");

            return new GatewayResponse;
        }

        if (! $response->isSuccess()) {
            Log::warning("$method for $trade->out_trade_no got {$response->getField('code')} {$response->getField('sub_code')}");
        }

        return $response;
    }

    /** Alipay reads `charset` from the URL, and decodes the body as GBK if it is missing there. */
    private function getUrl(): string
    {
        return config('alipay.gateway').'?charset='.self::CHARSET;
    }

    /** Returns the form's fields. The signature also covers `charset`, which is sent in the URL. */
    private function createRequest(string $method, array $content): array
    {
        $fields = [
            'app_id' => config('alipay.app_id'),
            'method' => $method,
            'sign_type' => 'RSA2',
            'timestamp' => now('Asia/Shanghai')->toDateTimeString(),
            'version' => '1.0',
            'notify_url' => rtrim(config('app.url'), '/').route('alipay.notify', absolute: false),
            'biz_content' => json_encode($content),
        ];

        return [...$fields, 'sign' => $this->signer->signRequest([...$fields, 'charset' => self::CHARSET])];
    }

    /** The signature covers the exact bytes of the inner object, so that is extracted from $body as text. */
    private function parseResponse(string $method, string $body, AlipayTrade $trade): array
    {
        $hasMatch = preg_match('/"'.strtr($method, '.', '_').'_response"\s*:\s*'.self::JSON_OBJECT_PATTERN.'/', $body, $match);

        if (! $hasMatch || ! $this->signer->isSignedText($match[1], json_decode($body)->sign ?? null)) {
            throw new UnexpectedValueException('Alipay did not sign the response.');
        }

        $fields = json_decode($match[1], true);

        if (($fields['out_trade_no'] ?? $trade->out_trade_no) !== $trade->out_trade_no) {
            throw new UnexpectedValueException('The response has another out_trade_no.');
        }

        return $fields;
    }
}
