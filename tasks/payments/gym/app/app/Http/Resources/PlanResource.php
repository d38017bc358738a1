<?php

namespace App\Http\Resources;

use App\Support\Yuan;
use Illuminate\Http\Request;
use Illuminate\Http\Resources\Json\JsonResource;

class PlanResource extends JsonResource
{
    public function toArray(Request $request): array
    {
        return [
            'id' => $this->id,
            'name' => $this->name,
            'days' => $this->days,
            'price' => Yuan::format($this->price_cents),
        ];
    }
}
