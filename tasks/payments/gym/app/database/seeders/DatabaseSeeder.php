<?php

namespace Database\Seeders;

use App\Models\User;
use Illuminate\Database\Seeder;

class DatabaseSeeder extends Seeder
{
    public function run(): void
    {
        if ($password = config('app.desk_password')) {
            User::firstOrCreate(['phone' => '10000'], ['name' => 'Front desk', 'password' => $password, 'is_staff' => true]);
        }
    }
}
