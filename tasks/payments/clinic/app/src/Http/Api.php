<?php

declare(strict_types=1);

namespace Clinic\Http;

use Clinic\Accounts;
use Clinic\Appointment;
use Clinic\Appointments;
use Clinic\Desk;
use Clinic\Messages;
use Clinic\Receipts;
use Clinic\Schedule;

final class Api
{
    public static function signIn(Request $request): Response
    {
        return Response::json(['token' => Accounts::signIn($request->text('phone'), $request->text('password'))], 201);
    }

    public static function addPatient(Request $request): Response
    {
        $request->account('reception');
        $id = Accounts::open('patient', $request->text('name'), $request->text('phone'), $request->text('password'));

        return Response::json(['id' => $id], 201);
    }

    public static function addDoctor(Request $request): Response
    {
        $request->account('reception');
        $id = Schedule::addDoctor($request->text('name'), $request->text('department'), $request->money('fee'));

        return Response::json(['id' => $id], 201);
    }

    public static function doctor(Request $request, string $id): Response
    {
        return Response::json(Schedule::doctor((int) $id));
    }

    public static function addSlot(Request $request, string $doctorId): Response
    {
        $request->account('reception');

        return Response::json(['id' => Schedule::addSlot((int) $doctorId, $request->text('starts_at'))], 201);
    }

    public static function book(Request $request): Response
    {
        return self::describe(Appointments::book($request->account('patient'), $request->id('slot_id')), 201);
    }

    public static function appointment(Request $request, string $code): Response
    {
        $appointment = Appointments::visibleTo($request->account(), $code);

        return self::describe($appointment);
    }

    public static function cancel(Request $request, string $code): Response
    {
        $appointment = Appointments::visibleTo($request->account(), $code);
        Appointments::cancel($appointment->id);

        return self::describe($appointment);
    }

    public static function takeFee(Request $request, string $code): Response
    {
        $appointment = Appointments::visibleTo($request->account('reception'), $code);
        Desk::takeFee($appointment, $request->text('method'), $request->optionalText('external_ref'));

        return self::describe($appointment, 201);
    }

    public static function takings(Request $request): Response
    {
        $request->account('reception');

        return Response::json(Receipts::today());
    }

    /** Replies with the appointment as it is now. Under the lock, its status and its receipts are of one moment. */
    public static function describe(Appointment $appointment, int $status = 200): Response
    {
        return Response::json(Appointments::locked($appointment->id, fn (Appointment $appointment) => [
            'code' => $appointment->code,
            'status' => $appointment->status,
            'doctor' => $appointment->doctor,
            'starts_at' => $appointment->startsAt,
            'fee' => $appointment->fee,
            'receipts' => Receipts::of($appointment),
            'messages' => Messages::of($appointment),
        ]), $status);
    }
}
