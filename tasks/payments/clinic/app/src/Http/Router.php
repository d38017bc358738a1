<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Problem;
use Throwable;

final class Router
{
    /** A handler gets the request, and then each {part} of its path. */
    public static function dispatch(array $routes, Request $request): Response
    {
        try {
            foreach ($routes as $route => $handler) {
                $pattern = preg_replace('/\{\w+\}/', '([^/]+)', $route);
                if (preg_match("#^$pattern$#D", "$request->method $request->path", $parts)) {
                    return $handler($request, ...array_slice($parts, 1));
                }
            }
            throw Problem::notFound('page');
        } catch (Problem $problem) {
            return self::explain($problem, $request);
        } catch (Throwable $error) {
            error_log((string) $error);

            return self::explain(new Problem(500, 'internal', 'Something went wrong'), $request);
        }
    }

    private static function explain(Problem $problem, Request $request): Response
    {
        if (str_starts_with($request->path, '/api/')) {
            $body = ['type' => $problem->type, 'status' => $problem->status, 'detail' => $problem->getMessage()];

            return Response::json($body, $problem->status, 'application/problem+json');
        }

        return $problem->type === 'signed_out'
            ? Response::redirect('/sign-in')
            : Response::page('problem', ['detail' => $problem->getMessage()], $problem->status);
    }
}
