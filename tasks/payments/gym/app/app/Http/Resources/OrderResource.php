<?php

namespace App\Http\Resources;

use App\Models\Payment;
use App\Support\Yuan;
use Illuminate\Http\Request;
use Illuminate\Http\Resources\Json\JsonResource;

class OrderResource extends JsonResource
{
    public function toArray(Request $request): array
    {
        return [
            'number' => $this->number,
            'status' => $this->status,
            'plan' => new PlanResource($this->plan),
            'total' => Yuan::format($this->total_cents),
            'payments' => $this->payments->map(fn (Payment $payment) => [
                'method' => $payment->method,
                'amount' => Yuan::format($payment->amount_cents),
                'reference' => $payment->reference,
            ]),
        ];
    }
}
