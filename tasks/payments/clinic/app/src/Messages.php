<?php

declare(strict_types=1);

namespace Clinic;

/** Text messages to patients. The phone company's relay reads the table, and sends each row once. */
final class Messages
{
    public static function send(Appointment $appointment, string $kind, string $text): void
    {
        Db::insert('messages', ['appointment_id' => $appointment->id, 'kind' => $kind, 'text' => $text]);
    }

    public static function of(Appointment $appointment): array
    {
        return Db::rows('SELECT kind, text FROM messages WHERE appointment_id = ? ORDER BY id', [$appointment->id]);
    }
}
