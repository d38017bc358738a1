<?php

namespace App\Alipay;

/** RSA2, as Alipay uses it. */
class Signer
{
    public function signRequest(array $fields): string
    {
        openssl_sign($this->createSigningString($fields), $signature, $this->formatPem('PRIVATE', 'private_key'), OPENSSL_ALGO_SHA256);

        return base64_encode($signature);
    }

    public function isSignedNotification(array $fields): bool
    {
        $signature = $fields['sign'] ?? null;
        unset($fields['sign'], $fields['sign_type']);

        return array_filter($fields, is_array(...)) === [] && $this->isSignedText($this->createSigningString($fields), $signature);
    }

    public function isSignedText(string $text, mixed $signature): bool
    {
        return is_string($signature)
            && openssl_verify($text, base64_decode($signature), $this->formatPem('PUBLIC', 'public_key'), OPENSSL_ALGO_SHA256) === 1;
    }

    private function createSigningString(array $fields): string
    {
        return collect($fields)
            ->reject(fn ($value) => (string) $value === '')
            ->sortKeys(SORT_STRING)
            ->implode(fn ($value, $name) => "$name=$value", '&');
    }

    private function formatPem(string $kind, string $setting): string
    {
        return "-----BEGIN $kind KEY-----\n".chunk_split(config("alipay.$setting"), 64, "\n")."-----END $kind KEY-----\n";
    }
}
