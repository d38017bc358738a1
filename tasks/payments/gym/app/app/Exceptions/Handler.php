<?php

namespace App\Exceptions;

use Illuminate\Auth\AuthenticationException;
use Illuminate\Foundation\Exceptions\Handler as ExceptionHandler;
use Illuminate\Http\JsonResponse;
use Illuminate\Support\Str;
use Illuminate\Validation\ValidationException;
use Symfony\Component\HttpKernel\Exception\HttpExceptionInterface;
use Throwable;

class Handler extends ExceptionHandler
{
    protected $dontReport = [ApiError::class];

    public function render($request, Throwable $e): JsonResponse
    {
        $error = $this->toApiError($this->prepareException($e));

        return new JsonResponse(['error' => ['code' => $error->errorCode, 'message' => $error->getMessage()]], $error->status);
    }

    private function toApiError(Throwable $e): ApiError
    {
        if ($e instanceof HttpExceptionInterface) {
            $text = JsonResponse::$statusTexts[$e->getStatusCode()];

            return new ApiError($e->getStatusCode(), Str::snake($text), "$text.");
        }

        return match (true) {
            $e instanceof ApiError => $e,
            $e instanceof AuthenticationException => new ApiError(401, 'unauthenticated', 'Please sign in.'),
            $e instanceof ValidationException => new ApiError(422, 'invalid_input', $e->getMessage()),
            default => new ApiError(500, 'server_error', 'Something went wrong on our side.'),
        };
    }
}
