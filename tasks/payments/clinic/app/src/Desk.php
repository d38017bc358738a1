<?php

declare(strict_types=1);

namespace Clinic;

/** Fees that reception takes in person. */
final class Desk
{
    public static function takeFee(Appointment $appointment, string $method, ?string $claimNumber): void
    {
        if (!in_array($method, ['cash', 'insurance'], true)) {
            throw Problem::invalid('method', 'cash or insurance');
        }
        if ($method === 'insurance' && $claimNumber === null) {
            throw Problem::invalid('external_ref', "the insurer's claim number");
        }
        Appointments::confirm($appointment->id, $method, $claimNumber);
    }
}
