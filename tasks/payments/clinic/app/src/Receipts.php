<?php

declare(strict_types=1);

namespace Clinic;

/** The clinic's books. */
final class Receipts
{
    public static function write(Appointment $appointment, string $method, Money $amount, ?string $externalRef): void
    {
        Db::insert('receipts', [
            'appointment_id' => $appointment->id,
            'method' => $method,
            'amount' => $amount,
            'external_ref' => $externalRef,
        ]);
    }

    public static function of(Appointment $appointment): array
    {
        return Db::rows(
            'SELECT method, amount, external_ref FROM receipts WHERE appointment_id = ? ORDER BY id',
            [$appointment->id],
        );
    }

    public static function today(): array
    {
        return Db::rows('SELECT method, SUM(amount) AS amount FROM receipts WHERE created_at >= CURDATE() GROUP BY 1');
    }
}
