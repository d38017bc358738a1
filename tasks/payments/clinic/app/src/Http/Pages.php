<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Accounts;
use Clinic\Appointments;
use Clinic\Desk;
use Clinic\Receipts;
use Clinic\Schedule;

final class Pages
{
    public static function signInForm(): Response
    {
        return Response::page('sign-in');
    }

    public static function signIn(Request $request): Response
    {
        $token = Accounts::signIn($request->text('phone'), $request->text('password'));

        return Response::redirect('/', ['Set-Cookie' => "token=$token; Path=/; HttpOnly; SameSite=Lax"]);
    }

    public static function home(Request $request): Response
    {
        return Response::page('home', [
            'appointments' => Appointments::latestFor($request->account()),
            'doctors' => Schedule::doctors(),
        ]);
    }

    public static function doctor(Request $request, string $id): Response
    {
        return Response::page('doctor', ['doctor' => Schedule::doctor((int) $id)]);
    }

    public static function book(Request $request): Response
    {
        return Response::redirect(Appointments::book($request->account('patient'), $request->id('slot_id'))->path());
    }

    public static function appointment(Request $request, string $code): Response
    {
        $account = $request->account();
        $appointment = Appointments::visibleTo($account, $code);

        return Response::page('appointment', [
            'account' => $account,
            'appointment' => $appointment,
            'receipts' => Receipts::of($appointment),
        ]);
    }

    public static function cancel(Request $request, string $code): Response
    {
        $appointment = Appointments::visibleTo($request->account(), $code);
        Appointments::cancel($appointment->id);

        return Response::redirect($appointment->path());
    }

    public static function takeFee(Request $request, string $code): Response
    {
        $appointment = Appointments::visibleTo($request->account('reception'), $code);
        Desk::takeFee($appointment, $request->text('method'), $request->optionalText('external_ref'));

        return Response::redirect($appointment->path());
    }
}
