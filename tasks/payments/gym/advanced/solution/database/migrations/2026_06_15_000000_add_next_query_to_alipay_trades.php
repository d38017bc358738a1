<?php

use Illuminate\Database\Migrations\Migration;
use Illuminate\Database\Schema\Blueprint;
use Illuminate\Support\Facades\Schema;

return new class extends Migration
{
    public function up(): void
    {
        Schema::table('alipay_trades', function (Blueprint $table) {
            $table->bigInteger('next_query_ms')->default(0);
        });
    }
};
