<?php

declare(strict_types=1);

namespace Clinic;

use DateTimeImmutable;

/** Doctors, and the slots in which they see patients. */
final class Schedule
{
    public static function doctors(): array
    {
        return Db::rows('SELECT id, name, department, fee FROM doctors ORDER BY department, name');
    }

    public static function doctor(int $id): array
    {
        $doctor = Db::row('SELECT id, name, department, fee FROM doctors WHERE id = ?', [$id])
            ?? throw Problem::notFound('doctor');

        return $doctor + ['free_slots' => Db::rows(
            'SELECT slots.id, starts_at FROM slots LEFT JOIN appointments ON held_slot_id = slots.id
             WHERE doctor_id = ? AND starts_at > NOW() AND appointments.id IS NULL ORDER BY starts_at',
            [$id],
        )];
    }

    public static function addDoctor(string $name, string $department, Money $fee): int
    {
        return Db::insert('doctors', ['name' => $name, 'department' => $department, 'fee' => $fee]);
    }

    public static function addSlot(int $doctorId, string $startsAt): int
    {
        $time = DateTimeImmutable::createFromFormat('Y-m-d H:i', $startsAt);
        if (!$time || $time->format('Y-m-d H:i') !== $startsAt || $time < new DateTimeImmutable()) {
            throw Problem::invalid('starts_at', 'a time to come, as YYYY-MM-DD HH:MM');
        }

        return Db::insert(
            'slots',
            ['doctor_id' => self::doctor($doctorId)['id'], 'starts_at' => $startsAt],
            new Problem(409, 'slot_exists', 'The doctor already has a slot at this time'),
        );
    }
}
