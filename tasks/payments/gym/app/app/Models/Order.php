<?php

namespace App\Models;

use App\Exceptions\ApiError;
use Closure;
use Illuminate\Database\Eloquent\Builder;
use Illuminate\Database\Eloquent\Model;
use Illuminate\Database\Eloquent\Relations\BelongsTo;
use Illuminate\Database\Eloquent\Relations\HasMany;
use Illuminate\Support\Facades\DB;

class Order extends Model
{
    protected $guarded = [];

    protected $attributes = ['status' => OrderStatus::Unpaid];

    protected $casts = ['status' => OrderStatus::class];

    public function user(): BelongsTo
    {
        return $this->belongsTo(User::class);
    }

    public function plan(): BelongsTo
    {
        return $this->belongsTo(Plan::class);
    }

    public function payments(): HasMany
    {
        return $this->hasMany(Payment::class);
    }

    public function scopeVisibleTo(Builder $query, User $user): void
    {
        $query->unless($user->is_staff, fn (Builder $query) => $query->whereBelongsTo($user));
    }

    /** Reloads the order and does the work in a transaction, while no other request can write. Calls may nest. */
    public function exclusively(Closure $work): mixed
    {
        return DB::transaction(function () use ($work) {
            // SQLite waits for the lock only if a transaction's first statement is a write.
            static::whereKey($this->id)->update(['updated_at' => now()]);
            $this->refresh();

            return $work();
        });
    }

    public function ensureUnpaid(): void
    {
        if ($this->status !== OrderStatus::Unpaid) {
            throw new ApiError(409, 'order_closed', "Order $this->number is {$this->status->value}.");
        }
    }
}
