<?php

namespace App\Http\Controllers;

use App\Actions\CancelOrder;
use App\Actions\PlaceOrder;
use App\Http\Resources\OrderResource;
use App\Models\Order;
use App\Models\Plan;
use Illuminate\Http\Request;

class OrderController
{
    public function store(Request $request, PlaceOrder $place): OrderResource
    {
        $input = $request->validate(['plan_id' => 'required|integer|exists:plans,id']);

        return new OrderResource($place($request->user(), Plan::find($input['plan_id'])));
    }

    public function show(Order $order): OrderResource
    {
        return new OrderResource($order);
    }

    public function destroy(Order $order, CancelOrder $cancel): OrderResource
    {
        $cancel($order);

        return new OrderResource($order);
    }
}
