<?php

namespace App\Http\Resources;

use App\Models\Pass;
use Illuminate\Http\Request;
use Illuminate\Http\Resources\Json\JsonResource;

class MemberResource extends JsonResource
{
    public function toArray(Request $request): array
    {
        return [
            'name' => $this->name,
            'phone' => $this->phone,
            'member_until' => $this->memberUntil(),
            'passes' => $this->passes->load('order')->map(fn (Pass $pass) => [
                'order_number' => $pass->order->number,
                'starts_on' => $pass->starts_on,
                'ends_on' => $pass->ends_on,
                'revoked' => $pass->revoked_at !== null,
            ]),
        ];
    }
}
