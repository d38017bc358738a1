<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Problem;
use RuntimeException;

/** The clinic's Alipay account. No other class reads its keys. */
final class Merchant
{
    public static function isConfigured(): bool
    {
        return (bool) getenv('ALIPAY_APP_ID');
    }

    public static function getSetting(string $name): string
    {
        return getenv($name) ?: throw new Problem(503, 'alipay_unavailable', 'The clinic does not take Alipay');
    }

    /** Returns the signed URL of gateway.do for $method, to be requested by a browser or by the server. */
    public static function createRequestUrl(string $method, array $content, array $parameters = []): string
    {
        $parameters += [
            'app_id' => self::getSetting('ALIPAY_APP_ID'),
            'method' => $method,
            'charset' => 'utf-8',
            'sign_type' => 'RSA2',
            'timestamp' => date('Y-m-d H:i:s'),
            'version' => '1.0',
            'biz_content' => json_encode($content, JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES),
        ];
        $key = self::formatPem('PRIVATE KEY', self::getSetting('ALIPAY_PRIVATE_KEY'));
        if (!openssl_sign(self::createSigningString($parameters), $signature, $key, OPENSSL_ALGO_SHA256)) {
            throw new RuntimeException('ALIPAY_PRIVATE_KEY is not a PKCS#8 key in base64');
        }
        $parameters['sign'] = base64_encode($signature);

        return self::getSetting('ALIPAY_GATEWAY') . '?' . http_build_query($parameters);
    }

    public static function isSignedForm(array $fields): bool
    {
        $signature = $fields['sign'] ?? null;
        unset($fields['sign'], $fields['sign_type']);

        return array_all($fields, fn (mixed $value) => is_string($value))
            && self::isSignedText(self::createSigningString($fields), $signature);
    }

    public static function isSignedText(string $text, mixed $signature): bool
    {
        $key = self::formatPem('PUBLIC KEY', self::getSetting('ALIPAY_PUBLIC_KEY'));

        return is_string($signature)
            && openssl_verify($text, base64_decode($signature), $key, OPENSSL_ALGO_SHA256) === 1;
    }

    private static function createSigningString(array $fields): string
    {
        $fields = array_filter($fields, fn (string $value) => $value !== '');
        ksort($fields, SORT_STRING);

        return implode('&', array_map(fn ($name) => "$name=$fields[$name]", array_keys($fields)));
    }

    private static function formatPem(string $label, string $base64): string
    {
        return "-----BEGIN $label-----\n" . chunk_split($base64, 64, "\n") . "-----END $label-----\n";
    }
}
