<?php

namespace App\Http\Controllers;

use App\Actions\ApplyAlipayStatus;
use App\Actions\OpenAlipayTrade;
use App\Alipay\Signer;
use App\Models\AlipayTrade;
use App\Models\Order;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Http\Response;

class AlipayController
{
    public function open(Order $order, OpenAlipayTrade $open): JsonResponse
    {
        return new JsonResponse(['data' => ['trade_no' => $open($order)->trade_no]]);
    }

    public function notify(Request $request, Signer $signer, ApplyAlipayStatus $apply): Response
    {
        $fields = $request->post();

        if (! $signer->isSignedNotification($fields)) {
            return new Response('fail', 400);
        }

        $apply(AlipayTrade::where('out_trade_no', $fields['out_trade_no'] ?? '')->firstOrFail(), $fields);

        return new Response('success');
    }
}
