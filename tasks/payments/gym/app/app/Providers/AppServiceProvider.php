<?php

namespace App\Providers;

use App\Models\User;
use Illuminate\Http\Request;
use Illuminate\Support\Facades\Auth;
use Illuminate\Support\Facades\Gate;
use Illuminate\Support\ServiceProvider;

class AppServiceProvider extends ServiceProvider
{
    public function boot(): void
    {
        Auth::viaRequest('bearer', fn (Request $request) => User::withToken($request->bearerToken() ?? ''));
        Gate::define('work-the-desk', fn (User $user) => $user->is_staff);
    }
}
