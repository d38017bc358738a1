<?php

declare(strict_types=1);

use PHPUnit\Framework\TestCase;

abstract class ClinicTestCase extends TestCase
{
    /** Asserts the reply's status, and returns its JSON. */
    protected function api(int $status, string $request, string $token = '', array $body = []): array
    {
        [$method, $path] = explode(' ', $request);
        $curl = curl_init(Server::url() . "/api$path");
        curl_setopt_array($curl, [
            CURLOPT_CUSTOMREQUEST => $method,
            CURLOPT_HTTPHEADER => ['Content-Type: application/json', "Authorization: Bearer $token"],
            CURLOPT_POSTFIELDS => json_encode((object) $body),
            CURLOPT_RETURNTRANSFER => true,
            CURLOPT_NOPROXY => '*',
        ]);
        $text = (string) curl_exec($curl);
        $this->assertSame($status, curl_getinfo($curl, CURLINFO_RESPONSE_CODE), "$request: $text");

        return json_decode($text, true, flags: JSON_THROW_ON_ERROR);
    }

    protected function reception(): string
    {
        return $this->signIn('10000000000');
    }

    protected function newPatient(): string
    {
        $patient = ['name' => '李娜', 'phone' => '13' . random_int(100_000_000, 999_999_999)];
        $this->api(201, 'POST /patients', $this->reception(), $patient + ['password' => Server::PASSWORD]);

        return $this->signIn($patient['phone']);
    }

    /** @return int[] The ids of a new doctor and of their one slot. */
    protected function newSlot(string $fee = '80.50'): array
    {
        $reception = $this->reception();
        $details = ['name' => '王医生', 'department' => 'Eyes', 'fee' => $fee];
        $doctor = $this->api(201, 'POST /doctors', $reception, $details);
        $time = ['starts_at' => date('Y-m-d 09:30', strtotime('+1 week'))];

        return [$doctor['id'], $this->api(201, "POST /doctors/$doctor[id]/slots", $reception, $time)['id']];
    }

    /** Returns the path of a new appointment. */
    protected function book(string $patient, ?int $slot = null): string
    {
        $appointment = $this->api(201, 'POST /appointments', $patient, ['slot_id' => $slot ?? $this->newSlot()[1]]);

        return "/appointments/$appointment[code]";
    }

    private function signIn(string $phone): string
    {
        return $this->api(201, 'POST /tokens', body: ['phone' => $phone, 'password' => Server::PASSWORD])['token'];
    }
}
