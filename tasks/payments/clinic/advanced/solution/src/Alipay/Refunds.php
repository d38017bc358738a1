<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Appointment;
use Clinic\Appointments;
use Clinic\Problem;
use Clinic\Receipts;

final class Refunds
{
    /** Refunds the whole fee. Returns false if the outcome is unknown, in which case it is safe to call it again. */
    public static function refundFee(Appointment $appointment): bool
    {
        $payment = Payment::findCurrent($appointment->id);
        if ($payment?->state !== 'paid') {
            throw new Problem(409, 'not_paid_with_alipay', "$appointment->code was not paid with Alipay");
        }
        if ($appointment->status === 'refunded') {
            return true;
        }
        $tradeNo = self::requestRefund($appointment, $payment);
        if ($tradeNo === null) {
            return false;
        }
        Appointments::locked($appointment->id, function (Appointment $appointment) use ($tradeNo): void {
            if ($appointment->status === 'confirmed') {
                Receipts::write($appointment, 'alipay', $appointment->fee->negated(), $tradeNo);
                Appointments::release($appointment, 'refunded');
            }
        });

        return true;
    }

    /** Returns the trade_no if Alipay confirms the refund, and null if the outcome is unknown. */
    private static function requestRefund(Appointment $appointment, Payment $payment): ?string
    {
        // A payment has one refund, so every attempt has the same out_request_no.
        $request = ['out_request_no' => $payment->outTradeNo];
        $amount = ['refund_amount' => $appointment->fee];
        $response = Gateway::callMethod('alipay.trade.refund', $payment->outTradeNo, $request + $amount);
        if ($response->getField('fund_change') === 'Y') {
            return self::getTradeNo($response, $payment);
        }
        $record = Gateway::callMethod('alipay.trade.fastpay.refund.query', $payment->outTradeNo, $request);
        if ($record->getField('refund_status') === 'REFUND_SUCCESS') {
            return self::getTradeNo($record, $payment);
        }
        // An earlier attempt may have succeeded, so a rejection counts only if the query found no refund.
        if ($response->isRejection() && $record->isSuccess()) {
            throw new Problem(502, 'refund_rejected', "Alipay rejected the refund: {$response->getField('sub_code')}");
        }

        return null;
    }

    /** Returns null if $response is about another trade than that of $payment. */
    private static function getTradeNo(GatewayResponse $response, Payment $payment): ?string
    {
        return $response->getField('out_trade_no') === $payment->outTradeNo ? $response->getField('trade_no') : null;
    }
}
