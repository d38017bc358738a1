<?php

namespace App\Models;

use Illuminate\Database\Eloquent\Model;

/** A line in the books. It is never changed or deleted. */
class Payment extends Model
{
    protected $guarded = [];
}
