<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Relations\HasMany;
use Illuminate\Foundation\Auth\User as Authenticatable;
use Illuminate\Support\Str;

class User extends Authenticatable
{
    protected $guarded = [];

    protected $casts = ['password' => 'hashed', 'is_staff' => 'boolean'];

    public static function withToken(string $token): ?self
    {
        return Token::firstWhere('hash', hash('sha256', $token))?->user;
    }

    public function issueToken(): string
    {
        $token = Str::random(40);
        Token::create(['user_id' => $this->id, 'hash' => hash('sha256', $token)]);

        return $token;
    }

    public function passes(): HasMany
    {
        return $this->hasMany(Pass::class);
    }

    /** The last day of the last pass, as Y-m-d. */
    public function memberUntil(): ?string
    {
        return $this->passes()->inForce()->max('ends_on');
    }
}
