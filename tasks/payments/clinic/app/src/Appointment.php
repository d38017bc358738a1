<?php

declare(strict_types=1);

namespace Clinic;

/** An appointment as it was when it was read. */
final readonly class Appointment
{
    public int $id;
    public string $code;
    public string $status;
    public int $patientId;
    public string $doctor;
    public string $startsAt;
    public Money $fee;

    public function __construct(array $row)
    {
        $this->id = $row['id'];
        $this->code = $row['code'];
        $this->status = $row['status'];
        $this->patientId = $row['patient_id'];
        $this->doctor = $row['doctor'];
        $this->startsAt = $row['starts_at'];
        $this->fee = Money::from($row['fee']);
    }

    public function path(): string
    {
        return "/appointments/$this->code";
    }

    public function mustBeBooked(): void
    {
        if ($this->status !== 'booked') {
            throw new Problem(409, 'not_booked', "$this->code is already $this->status");
        }
    }
}
