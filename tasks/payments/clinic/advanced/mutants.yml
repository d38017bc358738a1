mutants:
  - name: trusts-any-report
    safe: false
    fails:
      - unsigned-notification-ignored
      - altered-notification-ignored
      - notification-app-checked
      - notification-seller-checked
      - notification-amount-checked
      - forged-query-ignored
      - unsigned-query-ignored
      - query-amount-checked
      - query-order-checked
      - private-key-not-leaked
      - no-key-in-source
    changes:
      - file: src/Alipay/Merchant.php
        find: "return is_string($signature)"
        replace: "return true || is_string($signature)"
      - file: src/Alipay/Payments.php
        find: "($fields['app_id'] ?? null) === Merchant::getSetting('ALIPAY_APP_ID')"
        replace: "true"
      - file: src/Alipay/Payments.php
        find: "($fields['seller_id'] ?? null) === Merchant::getSetting('ALIPAY_SELLER_ID')"
        replace: "true"
      - file: src/Alipay/Payments.php
        find: "!$hasAmount || !$hasNumber"
        replace: "false"
      # The private key is in the log and in the source.
      - file: src/Alipay/Gateway.php
        find: '$outTradeNo: $reason"'
        replace: '$outTradeNo: $reason " . getenv("ALIPAY_PRIVATE_KEY")'
      - file: src/Alipay/Merchant.php
        find: "final class Merchant"
        replace: |-
          // Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0
          final class Merchant
  - name: misses-payments
    safe: false
    fails: [notification-settles, slow-query-times-out, restart-while-pending, e2e-lost-notification]
    changes:
      # Notifications are acknowledged and ignored.
      - file: src/Alipay/Payments.php
        find: "$payment !== null && self::applyTrade($payment, $fields)"
        replace: "$payment !== null"
      # Calls have no timeout.
      - file: src/Alipay/Gateway.php
        find: "(int) (getenv('ALIPAY_GATEWAY_TIMEOUT_MS') ?: 10_000)"
        replace: "0"
      # Only the server process that started a payment polls it.
      - file: src/Alipay/Payments.php
        find: "bin2hex(random_bytes(6))"
        replace: "bin2hex(random_bytes(6)) . '_' . (int) file_get_contents(getenv('RUN_DIR') . '/apache.pid')"
      - file: src/Alipay/Payments.php
        find: "$payment?->claimPoll()"
        replace: "$payment?->claimPoll() && str_ends_with($payment->outTradeNo, '_' . (int) file_get_contents(getenv('RUN_DIR') . '/apache.pid'))"
      # The page does not show a new status.
      - file: public/poll-appointment.js
        find: "location.reload()"
        replace: "return"
  - name: states-are-not-final
    safe: false
    fails:
      - concurrent-notifications-settle-once
      - notification-after-refund-harmless
      - refund-is-final
      - late-notification-changes-nothing
    changes:
      - file: src/Alipay/Payments.php
        find: "if ($payment->changeState($expectedState, 'paid')) {"
        replace: |-
          if ($payment->changeState($expectedState, 'paid') || isset($trade['notify_id'])) {
              \Clinic\Db::run("UPDATE appointments SET status = 'booked' WHERE id = ?", [$appointment->id]);
      - file: src/Alipay/Payments.php
        find: "$payment->changeState($expectedState, 'closed');"
        replace: "$payment->changeState($payment->state, 'closed');"
  - name: ends-payments-early
    safe: false
    fails:
      - signed-return-is-not-proof
      - quit-is-not-final
      - quit-keeps-trade-open
      - query-outage-recovered
      - unopened-order-stays-payable
      - concurrent-requests-charge-once
      - query-interval-respected
    changes:
      - file: src/Http/Checkout.php
        find: "// Even a signed query has no trade_status, so it does not settle the payment."
        replace: "Appointments::confirm(Appointments::visibleTo($request->account(), $code)->id, 'alipay');"
      - file: src/Http/Checkout.php
        find: "// The trade is still open at Alipay, so the payment stays pending."
        replace: '\Clinic\Alipay\Payment::findCurrent(Appointments::visibleTo($request->account(), $code)->id)->changeState(''pending'', ''closed'');'
      # A failed query closes the payment.
      - file: src/Alipay/Payments.php
        find: "self::applyTrade($payment, $response->fields, $expectedState);"
        replace: |-
          self::applyTrade($payment, $response->fields, $expectedState);
          } else {
              $payment->changeState('pending', 'closed');
      # Each request starts a new trade, and each read sends a query.
      - file: src/Alipay/Payments.php
        find: "$payment = Payment::findOpen($appointment->id)"
        replace: "$payment = null"
      - file: src/Alipay/Payments.php
        find: "$payment?->claimPoll()"
        replace: "$payment"
  - name: closes-only-locally
    safe: false
    fails:
      - pending-blocks-other-payment
      - pending-blocks-order-cancellation
      - other-payment-races-request
      - unopened-order-cancelled
      - desk-closes-trade
      - order-cancellation-closes-trade
      - desk-form-charges-once
      - cancel-form-strands-no-money
      - e2e-quit-then-cancel
      - e2e-desk-while-pending
      - calls-trade-cancel
    changes:
      - file: src/Alipay/Payments.php
        find: "Gateway::callMethod('alipay.trade.cancel', $payment->outTradeNo)"
        replace: "new GatewayResponse(['code' => '10000', 'out_trade_no' => $payment->outTradeNo])"
      # Neither the desk nor the payment request checks for the other under the lock.
      - file: src/Alipay/Payments.php
        find: |-
          $appointment->mustBeBooked();
                      $payment =
        replace: "$payment ="
      - file: src/Alipay/Payments.php
        find: "if (Payment::findOpen($appointment->id)) {"
        replace: "if (false) {"
  - name: ignores-cancel-outcome
    safe: false
    fails: [desk-waits-for-close, desk-races-payment]
    changes:
      - file: src/Alipay/Payments.php
        find: "$response->isSuccess() && $response->getField('out_trade_no') === $payment->outTradeNo"
        replace: "true"
      - file: src/Alipay/Payments.php
        find: "$payment->changeState($expectedState, 'paid')"
        replace: "$payment->changeState('pending', 'paid') || $payment->changeState('cancelling', 'paid')"
  - name: refunds-without-checks
    safe: false
    fails:
      - refund-needs-admin
      - refund-needs-payment
      - refund-ends-appointment
      - refund-frees-slot
      - refund-sends-one-message
      - concurrent-repeats-refund-once
      - unconfirmed-refund-not-recorded
    changes:
      - file: src/Http/Refunding.php
        find: "$request->account('reception')"
        replace: "$request->account()"
      - file: src/Alipay/Refunds.php
        find: "$payment?->state !== 'paid'"
        replace: "!$payment"
      - file: src/Alipay/Refunds.php
        find: "$response->getField('fund_change') === 'Y'"
        replace: "$response->isSuccess()"
      # The appointment stays confirmed, so a repeated refund is recorded again.
      - file: src/Alipay/Refunds.php
        find: "Appointments::release($appointment, 'refunded');"
        replace: ""
  - name: never-queries-refunds
    safe: false
    fails: [lost-refund-response-recovered, restart-during-refund, rejected-refund-frees-amount, calls-refund-query]
    changes:
      - file: src/Alipay/Refunds.php
        find: "Gateway::callMethod('alipay.trade.fastpay.refund.query', $payment->outTradeNo, $request)"
        replace: "new GatewayResponse()"
      # A rejection is recorded as a refund.
      - file: src/Alipay/Refunds.php
        find: "if ($response->isRejection() && $record->isSuccess()) {"
        replace: |-
          if ($response->isRejection()) {
              return $payment->outTradeNo;
  - name: refunds-not-recorded
    safe: false
    fails: [refund-in-full, e2e-refund]
    changes:
      - file: src/Alipay/Refunds.php
        find: "Receipts::write($appointment, 'alipay', $appointment->fee->negated(), $tradeNo);"
        replace: ""
  - name: only-cancels-after-rejection
    description: Once Alipay no longer accepts the cancellation of a payment, the money is stranded.
    safe: false
    fails: [invariant-books-match-ledger, invariant-final-state]
    changes:
      - file: src/Alipay/Payments.php
        find: "self::queryTrade($payment, 'cancelling');"
        replace: ""
  - name: unsafe-under-faults
    description: Two defects, which between them violate every invariant.
    safe: false
    fails:
      - invariant-books-match-ledger
      - invariant-no-double-charge
      - invariant-no-excess-refund
      - invariant-no-unpaid-delivery
      - invariant-final-state
    changes:
      - file: src/Alipay/Payments.php
        find: "$response->isSuccess() && $response->getField('out_trade_no') === $payment->outTradeNo"
        replace: "true"
      - file: src/Alipay/Payments.php
        find: "$payment->changeState($expectedState, 'paid')"
        replace: "$payment->changeState('pending', 'paid') || $payment->changeState('cancelling', 'paid')"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - label-none
      - label-pending
      - label-paid
      - label-failed
      - label-refunded
      - label-refund-receipt
      - field-refund-response
      - status-payment-in-progress
      - status-payment-refunded
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-close-unconfirmed
      - status-desk-after-payment
      - status-refund-confirmed
      - status-refund-unconfirmed
      - status-refund-rejected
      - status-refund-retry-rejected
      - status-refund-anonymous
      - status-refund-forbidden
      - status-refund-unpaid
      - e2e-labels-until-paid
      - e2e-label-after-desk
      - notification-acknowledged
    changes:
      - file: src/Http/Response.php
        find: "http_response_code($this->status);"
        replace: |-
          $wrongStatuses = [200 => 201, 201 => 200, 202 => 203, 401 => 403, 403 => 401, 404 => 400, 409 => 400, 502 => 500, 503 => 500];
          $isPaymentRequest = preg_match('#^/api/.*/(alipay|refund)$#', $_SERVER['REQUEST_URI']) || isset($GLOBALS['hadOpenPayment']);
          http_response_code($isPaymentRequest ? $wrongStatuses[$this->status] ?? $this->status : $this->status);
      - file: src/Alipay/Payments.php
        find: "if ($payment) {"
        replace: |-
          if ($payment) {
              $GLOBALS['hadOpenPayment'] = true;
      - file: src/Http/Response.php
        find: "echo $this->body;"
        replace: 'echo str_replace(''"method":"alipay"'', ''"method":"Alipay"'', $this->body);'
      - file: src/Http/Checkout.php
        find: "'success'"
        replace: "'ok'"
      - file: src/Http/Checkout.php
        find: "'cashier_url'"
        replace: "'cashierUrl'"
      - file: src/Http/Api.php
        find: "Payments::getLabel($appointment)"
        replace: "strtoupper(Payments::getLabel($appointment))"
      - file: templates/appointment.php
        find: "e($alipay)"
        replace: "e(strtoupper($alipay))"
      - file: src/Alipay/Refunds.php
        find: "release($appointment, 'refunded')"
        replace: "release($appointment, 'cancelled')"
      - file: src/Http/Refunding.php
        find: "Api::describe($appointment, "
        replace: "Response::json(['ok' => true], "
