<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Appointment;
use Clinic\Appointments;
use Clinic\Db;

final class Payments
{
    /** Returns the URL of the cashier. */
    public static function start(int $appointmentId): string
    {
        return Appointments::locked($appointmentId, function (Appointment $appointment): string {
            $appointment->mustBeBooked();
            $outTradeNo = $appointment->code . '_' . bin2hex(random_bytes(6));
            Db::insert('alipay_payments', ['appointment_id' => $appointment->id, 'out_trade_no' => $outTradeNo]);

            return Cashier::createUrl($appointment, $outTradeNo);
        });
    }

    /** Returns whether the notification is valid. */
    public static function handleNotification(array $fields): bool
    {
        if (!Merchant::isSignedForm($fields)) {
            return false;
        }
        if (in_array($fields['trade_status'] ?? '', ['TRADE_SUCCESS', 'TRADE_FINISHED'], true)) {
            self::markPaid($fields['out_trade_no'], $fields['trade_no']);
        }

        return true;
    }

    public static function markPaid(string $outTradeNo, string $tradeNo): void
    {
        $payment = Db::row('SELECT id, appointment_id FROM alipay_payments WHERE out_trade_no = ?', [$outTradeNo]);
        if (!$payment) {
            return;
        }
        Appointments::locked($payment['appointment_id'], function (Appointment $appointment) use ($payment, $tradeNo) {
            $sql = "UPDATE alipay_payments SET state = 'paid' WHERE id = ? AND state = 'pending'";
            if (Db::run($sql, [$payment['id']])->rowCount() === 0) {
                return;
            }
            if ($appointment->status === 'booked') {
                Appointments::confirm($appointment->id, 'alipay', $tradeNo);
            } else {
                error_log("Alipay trade $tradeNo paid for $appointment->code, which is already $appointment->status");
            }
        });
    }
}
