<?php

namespace App\Http\Controllers;

use App\Actions\CompleteOrder;
use App\Exceptions\ApiError;
use App\Http\Resources\MemberResource;
use App\Http\Resources\OrderResource;
use App\Models\Order;
use App\Models\User;
use Illuminate\Http\Request;

class DeskController
{
    public function enrol(Request $request): MemberResource
    {
        return new MemberResource(User::create($request->validate([
            'name' => 'required|string|max:60',
            'phone' => 'required|string|digits:11|unique:users',
            'password' => 'required|string|min:8',
            'alipay_user_id' => 'nullable|string|digits:16|starts_with:2088',
        ])));
    }

    public function takePayment(Request $request, Order $order, CompleteOrder $complete): OrderResource
    {
        $input = $request->validate(['method' => 'required|string|in:cash,card']);
        $complete($order, $input['method']);

        return new OrderResource($order);
    }

    public function checkIn(Request $request): MemberResource
    {
        $member = User::where($request->validate(['phone' => 'required|string']))->firstOrFail();
        $today = today()->toDateString();

        if ($member->passes()->inForce()->where('starts_on', '<=', $today)->where('ends_on', '>=', $today)->doesntExist()) {
            throw new ApiError(403, 'no_pass', "$member->name has no pass for today.");
        }

        return new MemberResource($member);
    }
}
