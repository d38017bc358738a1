<?php

declare(strict_types=1);

final class DeskTest extends ClinicTestCase
{
    public function testCashConfirmsAnAppointmentOnce(): void
    {
        $path = $this->book($this->newPatient());
        $this->api(201, "POST $path/receipts", $this->reception(), ['method' => 'cash']);
        $this->api(409, "POST $path/receipts", $this->reception(), ['method' => 'cash']);
        $this->api(409, "DELETE $path", $this->reception());

        $appointment = $this->api(200, "GET $path", $this->reception());
        $this->assertSame('confirmed', $appointment['status']);
        $this->assertSame(['80.50'], array_column($appointment['receipts'], 'amount'));
        $this->assertSame(['confirmation'], array_column($appointment['messages'], 'kind'));
    }

    public function testInsuranceNeedsAClaimNumberAndCountsInTheTakings(): void
    {
        $request = "POST {$this->book($this->newPatient())}/receipts";
        $this->api(422, $request, $this->reception(), ['method' => 'insurance']);
        $this->api(201, $request, $this->reception(), ['method' => 'insurance', 'external_ref' => 'YB-2041']);

        $takings = array_column($this->api(200, 'GET /takings', $this->reception()), 'amount', 'method');
        $this->assertSame('80.50', $takings['insurance']);
    }

    public function testTheDeskTakesNothingElse(): void
    {
        $request = "POST {$this->book($this->newPatient())}/receipts";
        foreach (['cheque', 'alipay'] as $method) {
            $this->api(422, $request, $this->reception(), ['method' => $method]);
        }
    }
}
