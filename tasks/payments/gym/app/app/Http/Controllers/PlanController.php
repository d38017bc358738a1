<?php

namespace App\Http\Controllers;

use App\Http\Resources\PlanResource;
use App\Models\Plan;
use App\Rules\Amount;
use App\Support\Yuan;
use Illuminate\Http\Request;
use Illuminate\Http\Resources\Json\ResourceCollection;

class PlanController
{
    public function index(): ResourceCollection
    {
        return PlanResource::collection(Plan::orderBy('days')->get());
    }

    public function store(Request $request): PlanResource
    {
        $input = $request->validate([
            'name' => 'required|string|max:60',
            'days' => 'required|integer|between:1,1100',
            'price' => ['required', new Amount],
        ]);

        return new PlanResource(Plan::create([
            'name' => $input['name'],
            'days' => (int) $input['days'],
            'price_cents' => Yuan::toCents($input['price']),
        ]));
    }
}
