<?php

use Illuminate\Database\Migrations\Migration;
use Illuminate\Database\Schema\Blueprint;
use Illuminate\Support\Facades\Schema;

return new class extends Migration
{
    public function up(): void
    {
        Schema::create('alipay_trades', function (Blueprint $table) {
            $table->id();
            $table->foreignId('order_id')->constrained();
            $table->string('out_trade_no')->unique();
            $table->string('trade_no')->nullable();
            $table->string('status');
            $table->timestamps();
        });
    }
};
