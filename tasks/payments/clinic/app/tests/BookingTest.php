<?php

declare(strict_types=1);

final class BookingTest extends ClinicTestCase
{
    public function testABookingTakesItsSlotAtTheDoctorsFee(): void
    {
        [$doctor, $slot] = $this->newSlot('120.5');
        $patient = $this->newPatient();
        $this->assertSame('120.50', $this->api(200, "GET {$this->book($patient, $slot)}", $patient)['fee']);
        $this->assertSame([], $this->api(200, "GET /doctors/$doctor")['free_slots']);
        $this->api(409, 'POST /appointments', $this->newPatient(), ['slot_id' => $slot]);
    }

    public function testCancellingFreesTheSlot(): void
    {
        [, $slot] = $this->newSlot();
        $patient = $this->newPatient();
        $path = $this->book($patient, $slot);
        $this->assertSame('cancelled', $this->api(200, "DELETE $path", $patient)['status']);
        $this->api(409, "DELETE $path", $patient);
        $this->book($this->newPatient(), $slot);
    }

    public function testASlotMustBeInTheFuture(): void
    {
        [$doctor] = $this->newSlot();
        foreach (['2001-01-01 09:00', '2999-02-30 09:00', 'soon'] as $time) {
            $this->api(422, "POST /doctors/$doctor/slots", $this->reception(), ['starts_at' => $time]);
        }
    }
}
