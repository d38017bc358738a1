<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Alipay\Payments;
use Clinic\Appointments;

/** The routes that lead to Alipay's cashier, and those that Alipay calls or redirects to. */
final class Checkout
{
    public static function startFromApi(Request $request, string $code): Response
    {
        return Response::json(['cashier_url' => self::start($request, $code)]);
    }

    public static function startFromPage(Request $request, string $code): Response
    {
        return Response::redirect(self::start($request, $code));
    }

    public static function handleReturn(Request $request, string $code): Response
    {
        return Response::redirect("/appointments/$code");
    }

    public static function handleQuit(Request $request, string $code): Response
    {
        return Response::redirect("/appointments/$code");
    }

    public static function handleNotification(Request $request): Response
    {
        $isValid = Payments::handleNotification($request->body);

        return new Response($isValid ? 200 : 400, ['Content-Type' => 'text/plain'], $isValid ? 'success' : 'failure');
    }

    private static function start(Request $request, string $code): string
    {
        $appointment = Appointments::visibleTo($request->account('patient'), $code);

        return Payments::start($appointment->id);
    }
}
