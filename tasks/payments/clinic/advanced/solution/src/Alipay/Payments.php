<?php

declare(strict_types=1);

namespace Clinic\Alipay;

use Clinic\Appointment;
use Clinic\Appointments;
use Clinic\Money;
use Clinic\Problem;

final class Payments
{
    /** After these rejections no cancellation can succeed, not even one that is still in transit. */
    private const FINAL_CANCEL_REJECTIONS = ['ACQ.TRADE_CANCEL_TIME_OUT', 'ACQ.TRADE_HAS_FINISHED'];

    /** Returns the URL of the cashier. While a payment is pending, every URL leads to its one trade. */
    public static function start(int $appointmentId): string
    {
        self::pollTrade($appointmentId);

        return Appointments::locked($appointmentId, function (Appointment $appointment): string {
            $appointment->mustBeBooked();
            $payment = Payment::findOpen($appointment->id)
                ?? Payment::create($appointment->id, $appointment->code . '_' . bin2hex(random_bytes(6)));
            if ($payment->state === 'cancelling') {
                throw self::createOpenPaymentProblem();
            }

            return Cashier::createUrl($appointment, $payment->outTradeNo);
        });
    }

    public static function getLabel(Appointment $appointment): string
    {
        $state = Payment::findCurrent($appointment->id)->state ?? 'none';

        return $state === 'cancelling' ? 'pending' : $state;
    }

    /** Returns whether the notification is valid. */
    public static function handleNotification(array $fields): bool
    {
        $isValid = Merchant::isSignedForm($fields)
            && ($fields['app_id'] ?? null) === Merchant::getSetting('ALIPAY_APP_ID')
            && ($fields['seller_id'] ?? null) === Merchant::getSetting('ALIPAY_SELLER_ID');
        $payment = $isValid ? Payment::findByNumber($fields['out_trade_no'] ?? '') : null;

        return $payment !== null && self::applyTrade($payment, $fields);
    }

    /** Queries the open payment, or repeats its cancellation, if that is due. Each read of an appointment calls it. */
    public static function pollTrade(int $appointmentId): void
    {
        $payment = Payment::findOpen($appointmentId);
        if ($payment?->claimPoll()) {
            $payment->state === 'cancelling' ? self::cancelTrade($payment) : self::queryTrade($payment);
        }
    }

    /** Closes the open payment, and runs $callback under the appointment's lock while no payment is open. */
    public static function runAfterClosing(int $appointmentId, callable $callback): void
    {
        $payment = Payment::findOpen($appointmentId);
        if ($payment) {
            self::queryTrade($payment);
            $payment->changeState('pending', 'cancelling');
            if (Payment::findByNumber($payment->outTradeNo)->state === 'cancelling') {
                self::cancelTrade($payment);
            }
        }
        Appointments::locked($appointmentId, function (Appointment $appointment) use ($callback): void {
            $appointment->mustBeBooked();
            if (Payment::findOpen($appointment->id)) {
                throw self::createOpenPaymentProblem();
            }
            $callback();
        });
    }

    private static function queryTrade(Payment $payment, string $expectedState = 'pending'): void
    {
        $response = Gateway::callMethod('alipay.trade.query', $payment->outTradeNo);
        if ($response->isSuccess()) {
            self::applyTrade($payment, $response->fields, $expectedState);
        }
    }

    /** Unlike alipay.trade.close, alipay.trade.cancel also blocks a URL that the patient has not opened yet. */
    private static function cancelTrade(Payment $payment): void
    {
        $response = Gateway::callMethod('alipay.trade.cancel', $payment->outTradeNo);
        if ($response->isSuccess() && $response->getField('out_trade_no') === $payment->outTradeNo) {
            $payment->changeState('cancelling', 'closed');
        } elseif (in_array($response->getField('sub_code'), self::FINAL_CANCEL_REJECTIONS, true)) {
            self::queryTrade($payment, 'cancelling');
        }
    }

    /**
     * Applies Alipay's report of $trade if the payment is in $expectedState, and returns whether it matches $payment.
     * By default a payment that is cancelling is not settled, because the cancellation will return its money.
     */
    private static function applyTrade(Payment $payment, array $trade, string $expectedState = 'pending'): bool
    {
        $callback = function (Appointment $appointment) use ($payment, $trade, $expectedState): bool {
            $hasAmount = Money::tryFrom($trade['total_amount'] ?? null)?->fen === $appointment->fee->fen;
            $hasNumber = ($trade['out_trade_no'] ?? null) === $payment->outTradeNo;
            if (!$hasAmount || !$hasNumber) {
                error_log("Alipay's report of $payment->outTradeNo has another out_trade_no or total_amount");

                return false;
            }
            $status = $trade['trade_status'] ?? null;
            if ($status === 'TRADE_CLOSED') {
                $payment->changeState($expectedState, 'closed');
            } elseif (in_array($status, ['TRADE_SUCCESS', 'TRADE_FINISHED'], true)) {
                if ($payment->changeState($expectedState, 'paid')) {
                    Appointments::confirm($appointment->id, 'alipay', $trade['trade_no']);
                }
            }

            return true;
        };

        return Appointments::locked($payment->appointmentId, $callback);
    }

    private static function createOpenPaymentProblem(): Problem
    {
        return new Problem(503, 'payment_open', 'An Alipay payment is still open. Please try again');
    }
}
