<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Account;
use Clinic\Accounts;
use Clinic\Money;
use Clinic\Problem;

final readonly class Request
{
    /** @param array $body The fields of a form, or of a JSON object. */
    private function __construct(
        public string $method,
        public string $path,
        public array $query,
        public array $body,
        private string $token,
    ) {
    }

    public static function current(): self
    {
        $headers = array_change_key_case(getallheaders());
        $isJson = str_starts_with($headers['content-type'] ?? '', 'application/json');
        $body = $isJson ? json_decode(file_get_contents('php://input'), true) : $_POST;
        $token = preg_match('/^Bearer (\w+)$/', $headers['authorization'] ?? '', $bearer)
            ? $bearer[1]
            : (string) filter_input(INPUT_COOKIE, 'token');

        return new self(
            $_SERVER['REQUEST_METHOD'],
            explode('?', $_SERVER['REQUEST_URI'])[0],
            $_GET,
            is_array($body) ? $body : [],
            $token,
        );
    }

    /** Who is signed in. With a role, they must have it. */
    public function account(?string $role = null): Account
    {
        $account = Accounts::withToken($this->token) ?? throw new Problem(401, 'signed_out', 'Please sign in');
        if ($role !== null && $account->role !== $role) {
            throw new Problem(403, 'wrong_role', "This needs a $role account");
        }

        return $account;
    }

    public function text(string $field): string
    {
        $value = $this->body[$field] ?? null;

        return is_string($value) && preg_match('/^\P{C}{1,64}$/Du', $value)
            ? $value
            : throw Problem::invalid($field, 'text of 1 to 64 characters');
    }

    public function optionalText(string $field): ?string
    {
        return ($this->body[$field] ?? '') === '' ? null : $this->text($field);
    }

    public function id(string $field): int
    {
        return filter_var($this->body[$field] ?? null, FILTER_VALIDATE_INT) ?: throw Problem::invalid($field, 'an id');
    }

    public function money(string $field): Money
    {
        $amount = Money::tryFrom($this->body[$field] ?? null);

        return $amount && $amount->fen > 0 && $amount->fen < 100_000_000
            ? $amount
            : throw Problem::invalid($field, 'yuan above 0 and below a million, as text such as "80.50"');
    }
}
