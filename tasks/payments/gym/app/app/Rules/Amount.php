<?php

namespace App\Rules;

use App\Support\Yuan;
use Closure;
use Illuminate\Contracts\Validation\ValidationRule;

class Amount implements ValidationRule
{
    public function validate(string $attribute, mixed $value, Closure $fail): void
    {
        if (! is_string($value) || ! Yuan::toCents($value)) {
            $fail('The :attribute must be a string of yuan above zero, with at most two decimals.');
        }
    }
}
