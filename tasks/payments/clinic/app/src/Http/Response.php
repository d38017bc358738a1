<?php

declare(strict_types=1);

namespace Clinic\Http;

final readonly class Response
{
    public function __construct(private int $status, private array $headers, private string $body = '')
    {
    }

    public static function json(mixed $data, int $status = 200, string $type = 'application/json'): self
    {
        return new self($status, ['Content-Type' => $type], json_encode($data, JSON_THROW_ON_ERROR));
    }

    public static function page(string $template, array $variables = [], int $status = 200): self
    {
        $html = self::render('layout', ['content' => self::render($template, $variables)]);

        return new self($status, ['Content-Type' => 'text/html; charset=utf-8'], $html);
    }

    public static function redirect(string $location, array $headers = []): self
    {
        return new self(303, ['Location' => $location] + $headers);
    }

    public function send(): void
    {
        http_response_code($this->status);
        foreach ($this->headers + ['Cache-Control' => 'no-store'] as $name => $value) {
            header("$name: $value");
        }
        echo $this->body;
    }

    private static function render(string $template, array $variables): string
    {
        extract($variables);
        ob_start();
        require __DIR__ . "/../../templates/$template.php";

        return ob_get_clean();
    }
}
