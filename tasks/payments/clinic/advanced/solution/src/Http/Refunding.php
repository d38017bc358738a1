<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Alipay\Refunds;
use Clinic\Appointment;
use Clinic\Appointments;

final class Refunding
{
    public static function refundFromApi(Request $request, string $code): Response
    {
        $appointment = self::getAppointment($request, $code);

        return Api::describe($appointment, Refunds::refundFee($appointment) ? 200 : 202);
    }

    public static function refundFromPage(Request $request, string $code): Response
    {
        $appointment = self::getAppointment($request, $code);

        return Refunds::refundFee($appointment)
            ? Response::redirect($appointment->path())
            : Response::page('problem', ['detail' => 'Alipay has not confirmed the refund. Please try again'], 202);
    }

    private static function getAppointment(Request $request, string $code): Appointment
    {
        return Appointments::visibleTo($request->account('reception'), $code);
    }
}
