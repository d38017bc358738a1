<?php

namespace App\Http\Controllers;

use App\Exceptions\ApiError;
use App\Http\Resources\MemberResource;
use App\Models\User;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Hash;

class AccountController
{
    public function signIn(Request $request): JsonResponse
    {
        $input = $request->validate(['phone' => 'required|string', 'password' => 'required|string']);
        $user = User::firstWhere('phone', $input['phone']);

        if (! $user || ! Hash::check($input['password'], $user->password)) {
            throw new ApiError(401, 'wrong_password', 'The phone number or the password is wrong.');
        }

        return new JsonResponse(['data' => ['token' => $user->issueToken()]], 201);
    }

    public function show(Request $request): MemberResource
    {
        return new MemberResource($request->user());
    }
}
