<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Builder;
use Illuminate\Database\Eloquent\Model;
use Illuminate\Database\Eloquent\Relations\BelongsTo;

/** The days that an order bought, both ends included. A revoked pass stays on record, but lets nobody in. */
class Pass extends Model
{
    protected $guarded = [];

    public function order(): BelongsTo
    {
        return $this->belongsTo(Order::class);
    }

    public function scopeInForce(Builder $query): void
    {
        $query->whereNull('revoked_at');
    }
}
