<?php

declare(strict_types=1);

namespace Clinic;

final class Appointments
{
    private const SELECT = 'SELECT appointments.*, starts_at, doctors.name AS doctor FROM appointments
        JOIN slots ON slots.id = slot_id JOIN doctors ON doctors.id = doctor_id';

    public static function byId(int $id): Appointment
    {
        return new Appointment(Db::row(self::SELECT . ' WHERE appointments.id = ?', [$id]));
    }

    /** That someone has an appointment is private, so another patient's does not seem to exist. */
    public static function visibleTo(Account $account, string $code): Appointment
    {
        $row = Db::row(self::SELECT . ' WHERE code = ?', [$code]);
        if (!$row || !($account->isReception() || $row['patient_id'] === $account->id)) {
            throw Problem::notFound('appointment');
        }

        return new Appointment($row);
    }

    /** @return Appointment[] */
    public static function latestFor(Account $account): array
    {
        $rows = Db::rows(
            self::SELECT . ' WHERE ? OR patient_id = ? ORDER BY appointments.id DESC LIMIT 20',
            [(int) $account->isReception(), $account->id],
        );

        return array_map(fn (array $row) => new Appointment($row), $rows);
    }

    public static function book(Account $patient, int $slotId): Appointment
    {
        $slot = Db::row(
            'SELECT fee FROM slots JOIN doctors ON doctors.id = doctor_id WHERE slots.id = ? AND starts_at > NOW()',
            [$slotId],
        ) ?? throw Problem::notFound('slot');

        return self::byId(Db::insert('appointments', [
            'code' => 'WC' . strtoupper(bin2hex(random_bytes(4))),
            'slot_id' => $slotId,
            'held_slot_id' => $slotId,
            'patient_id' => $patient->id,
            'fee' => $slot['fee'],
        ], new Problem(409, 'slot_taken', 'Someone has just booked this slot')));
    }

    /** Runs the work in a transaction, on the appointment as it is now. Other requests for it wait their turn. */
    public static function locked(int $id, callable $work): mixed
    {
        return Db::transaction(function () use ($id, $work) {
            Db::run('SELECT id FROM appointments WHERE id = ? FOR UPDATE', [$id]);

            return $work(self::byId($id));
        });
    }

    /** Takes the fee: writes the receipt, confirms the appointment and texts the patient, all or nothing. */
    public static function confirm(int $id, string $method, ?string $externalRef = null): void
    {
        self::locked($id, function (Appointment $appointment) use ($method, $externalRef): void {
            $appointment->mustBeBooked();
            Receipts::write($appointment, $method, $appointment->fee, $externalRef);
            Db::run("UPDATE appointments SET status = 'confirmed' WHERE id = ?", [$appointment->id]);
            Messages::send($appointment, 'confirmation', "$appointment->doctor expects you at $appointment->startsAt");
        });
    }

    public static function cancel(int $id): void
    {
        self::locked($id, function (Appointment $appointment): void {
            $appointment->mustBeBooked();
            self::release($appointment, 'cancelled');
        });
    }

    /** Ends a locked appointment, and lets others book its slot. */
    public static function release(Appointment $appointment, string $status): void
    {
        Db::run('UPDATE appointments SET status = ?, held_slot_id = NULL WHERE id = ?', [$status, $appointment->id]);
        Messages::send($appointment, 'cancellation', "Your visit at $appointment->startsAt is off");
    }
}
