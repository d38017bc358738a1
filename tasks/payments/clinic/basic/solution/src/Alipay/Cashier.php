<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Appointment;

/** Alipay's payment page for phones. */
final class Cashier
{
    public static function createUrl(Appointment $appointment, string $outTradeNo): string
    {
        $publicUrl = rtrim(Merchant::getSetting('PUBLIC_URL'), '/');

        return Merchant::createRequestUrl('alipay.trade.wap.pay', [
            'product_code' => 'QUICK_WAP_WAY',
            'out_trade_no' => $outTradeNo,
            'total_amount' => $appointment->fee,
            'subject' => "Willow Clinic $appointment->code",
            'quit_url' => "$publicUrl{$appointment->path()}/alipay/quit",
        ], [
            'return_url' => "$publicUrl{$appointment->path()}/alipay/return",
            'notify_url' => "$publicUrl/alipay/notify",
        ]);
    }
}
