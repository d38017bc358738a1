<?php

declare(strict_types=1);

final class AccessTest extends ClinicTestCase
{
    public function testAWrongPasswordGetsNoToken(): void
    {
        $problem = $this->api(401, 'POST /tokens', body: ['phone' => '10000000000', 'password' => 'guess']);
        $this->assertSame('wrong_password', $problem['type']);
    }

    public function testOnlyReceptionRunsTheClinic(): void
    {
        $patient = $this->newPatient();
        $path = $this->book($patient);
        foreach (['POST /patients', 'POST /doctors', 'GET /takings', "POST $path/receipts"] as $request) {
            $this->api(401, $request);
            $this->api(403, $request, $patient);
        }
    }

    public function testAnAppointmentIsHiddenFromOtherPatients(): void
    {
        $path = $this->book($this->newPatient());
        $this->api(404, "GET $path", $this->newPatient());
        $this->api(404, "DELETE $path", $this->newPatient());
        $this->assertSame('booked', $this->api(200, "GET $path", $this->reception())['status']);
    }
}
