mutants:
  - name: signed-counts-as-paid
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent]
    changes:
      - file: src/Alipay/Payments.php
        find: "return Cashier::createUrl("
        replace: "self::markPaid($outTradeNo, $outTradeNo); return Cashier::createUrl("
  - name: trusts-any-request
    safe: false
    fails:
      - forged-notification-ignored
      - unpaid-notification-ignored
      - verifies-notifications
      - payment-needs-sign-in
      - payment-needs-owner
      - finished-order-rejected
      - amount-comes-from-order
      - trade-names-order
      - no-key-in-source
    changes:
      - file: src/Alipay/Payments.php
        find: "!Merchant::isSignedForm($fields)"
        replace: "false"
      - file: src/Alipay/Payments.php
        find: "in_array($fields['trade_status'] ?? '', ['TRADE_SUCCESS', 'TRADE_FINISHED'], true)"
        replace: "true"
      - file: src/Http/Checkout.php
        find: "$request->account('patient')"
        replace: 'new \Clinic\Account(0, ''reception'', '''')'
      - file: src/Alipay/Payments.php
        find: "$appointment->mustBeBooked();"
        replace: ""
      - file: src/Alipay/Cashier.php
        find: "$appointment->fee"
        replace: '\Clinic\Http\Request::current()->body[''amount''] ?? $appointment->fee'
      - file: src/Alipay/Cashier.php
        find: '"Willow Clinic $appointment->code"'
        replace: '\Clinic\Http\Request::current()->body[''subject''] ?? ''Willow Clinic'''
      - file: src/Alipay/Merchant.php
        find: "final class Merchant"
        replace: |-
          // Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0
          final class Merchant
  - name: confirms-twice
    safe: false
    fails: [fulfilled-once]
    changes:
      - file: src/Alipay/Payments.php
        find: "'alipay', $tradeNo);"
        replace: '''alipay'', $tradeNo); \Clinic\Messages::send($appointment, ''confirmation'', ''Paid'');'
  - name: mishandles-repeats
    safe: false
    fails: [repeated-notification-harmless, earlier-payment-recognized, e2e-return-before-notification]
    changes:
      # A repeated notification writes another receipt.
      - file: src/Alipay/Payments.php
        find: "->rowCount() === 0) {"
        replace: |-
          ->rowCount() === 0) {
              \Clinic\Receipts::write($appointment, 'alipay', $appointment->fee, $tradeNo);
      # A repeated payment request deletes the earlier payment.
      - file: src/Alipay/Payments.php
        find: "$appointment->mustBeBooked();"
        replace: |-
          $appointment->mustBeBooked();
          Db::run('DELETE FROM alipay_payments WHERE appointment_id = ?', [$appointment->id]);
      # The page does not poll.
      - file: templates/appointment.php
        find: '<script type="module" src="/poll-appointment.js"></script>'
        replace: ""
  - name: return-and-quit-are-final
    safe: false
    fails:
      - forged-return-ignored
      - signed-return-is-not-proof
      - quit-is-not-final
      - quit-keeps-trade-open
      - e2e-quit-then-pay
      - e2e-pay-on-phone
    changes:
      - file: src/Http/Checkout.php
        find: |-
          handleReturn(Request $request, string $code): Response
              {
        replace: |-
          handleReturn(Request $request, string $code): Response
              {
                  Payments::markPaid($request->query['out_trade_no'], $request->query['trade_no']);

                  return Response::redirect('/');
      - file: src/Http/Checkout.php
        find: |-
          handleQuit(Request $request, string $code): Response
              {
        replace: |-
          handleQuit(Request $request, string $code): Response
              {
                  Appointments::cancel(Appointments::visibleTo($request->account(), $code)->id);
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-reception
      - status-payment-other-user
      - status-order-unknown
      - status-order-finished
      - field-offer
      - payment-recorded
      - notification-acknowledged
    changes:
      - file: src/Http/Response.php
        find: "http_response_code($this->status);"
        replace: |-
          $wrongStatuses = [200 => 201, 201 => 200, 202 => 203, 401 => 403, 403 => 401, 404 => 400, 409 => 400, 502 => 500, 503 => 500];
          $isPaymentRequest = preg_match('#^/api/.*/alipay$#', $_SERVER['REQUEST_URI']);
          http_response_code($isPaymentRequest ? $wrongStatuses[$this->status] ?? $this->status : $this->status);
      - file: src/Http/Response.php
        find: "echo $this->body;"
        replace: 'echo str_replace(''"method":"alipay"'', ''"method":"Alipay"'', $this->body);'
      - file: src/Http/Checkout.php
        find: "'success'"
        replace: "'ok'"
      - file: src/Http/Checkout.php
        find: "'cashier_url'"
        replace: "'cashierUrl'"
