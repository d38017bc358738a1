<?php

namespace App\Alipay;

use GuzzleHttp\Exception\TransferException;
use Illuminate\Http\Client\HttpClientException;
use Illuminate\Support\Facades\Http;

class Gateway
{
    private const CHARSET = 'utf-8';

    /** Matches a JSON object, including its nested objects. */
    private const JSON_OBJECT_PATTERN = '(\{(?:[^{}"]++|"(?:[^"\\\\]++|\\\\.)*+"|(?1))*+\})';

    public function __construct(private Signer $signer) {}

    /** Returns null unless Alipay accepted the call. */
    public function call(string $method, array $content): ?array
    {
        try {
            $body = Http::asForm()->post($this->getUrl(), $this->createRequest($method, $content))->body();
        } catch (HttpClientException|TransferException) {
            return null;
        }

        $response = $this->parseResponse($method, $body);

        return ($response['code'] ?? null) === '10000' ? $response : null;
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
    private function parseResponse(string $method, string $body): ?array
    {
        $hasMatch = preg_match('/"'.strtr($method, '.', '_').'_response"\s*:\s*'.self::JSON_OBJECT_PATTERN.'/', $body, $match);

        return $hasMatch && $this->signer->isSignedText($match[1], json_decode($body)->sign ?? null) ? json_decode($match[1], true) : null;
    }
}
