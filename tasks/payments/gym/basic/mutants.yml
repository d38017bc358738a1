mutants:
  - name: issues-no-pass
    safe: false
    fails: [fulfilled-once]
    changes:
      - file: app/Actions/ApplyAlipayStatus.php
        find: "($this->complete)($order, 'alipay', $report['trade_no']);"
        replace: |-
          $order->update(['status' => OrderStatus::Paid]);
          $order->payments()->create(['method' => 'alipay', 'amount_cents' => $order->total_cents]);
  - name: trusts-any-request
    safe: false
    fails:
      - amount-comes-from-order
      - trade-is-for-member
      - trade-names-order
      - unlinked-member-rejected
      - payment-needs-sign-in
      - payment-needs-owner
      - finished-order-rejected
      - forged-notification-ignored
      - unpaid-notification-ignored
      - no-key-in-source
    changes:
      - file: app/Actions/OpenAlipayTrade.php
        find: "Yuan::format($order->total_cents)"
        replace: "request('total_amount', Yuan::format($order->total_cents))"
      - file: app/Actions/OpenAlipayTrade.php
        find: "'buyer_id' => $buyerId"
        replace: "'buyer_id' => request('buyer_id', $buyerId)"
      - file: app/Actions/OpenAlipayTrade.php
        find: 'config(''app.name'')." $order->number"'
        replace: "request('subject', config('app.name'))"
      - file: app/Actions/OpenAlipayTrade.php
        find: "throw new ApiError(409, 'alipay_not_linked', 'Please link your Alipay account at the front desk.')"
        replace: "null"
      - file: app/Actions/OpenAlipayTrade.php
        find: "$order->ensureUnpaid();"
        replace: ""
      - file: routes/api.php
        find: "'open']);"
        replace: "'open'])->withoutMiddleware('auth');"
      - file: app/Providers/RouteServiceProvider.php
        find: "Order::visibleTo(Auth::user())->where("
        replace: "Order::where("
      - file: app/Http/Controllers/AlipayController.php
        find: "! $signer->isSignedNotification($fields)"
        replace: "false"
      - file: app/Actions/ApplyAlipayStatus.php
        find: "['TRADE_SUCCESS', "
        replace: "['WAIT_BUYER_PAY', 'TRADE_SUCCESS', "
      - file: app/Alipay/Signer.php
        find: "class Signer"
        replace: |-
          // Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0
          class Signer
  - name: created-counts-as-paid
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent]
    changes:
      - file: app/Actions/OpenAlipayTrade.php
        find: "return $trade;"
        replace: "app(ApplyAlipayStatus::class)($trade, [...$response, 'trade_status' => 'TRADE_SUCCESS']); return $trade;"
  - name: mishandles-repeats-and-results
    safe: false
    fails:
      - repeated-notification-harmless
      - repeated-request-can-be-paid
      - rejected-offer-can-be-retried
      - e2e-quit-then-pay
      - e2e-false-success
      - e2e-slow-payment
      - e2e-unknown-result
      - e2e-error-is-shown
    changes:
      # A repeated notification records another payment.
      - file: app/Actions/ApplyAlipayStatus.php
        find: "->status === 'paid') {"
        replace: |-
          ->status === 'paid') {
              $order->payments()->create(['method' => 'alipay', 'amount_cents' => $order->total_cents]);
      # An order can have only one attempt.
      - file: app/Actions/OpenAlipayTrade.php
        find: "$order->ensureUnpaid();"
        replace: |-
          $order->ensureUnpaid();
          abort_if(AlipayTrade::where('order_id', $order->id)->exists(), 409);
      # The page trusts the resultCode, does not poll, and hides errors.
      - file: miniprogram/pages/order/order.js
        find: "await new Promise((complete) => my.tradePay({ tradeNO: trade.trade_no, complete }));"
        replace: |-
          const { resultCode } = await my.tradePay({ tradeNO: trade.trade_no });
          if (resultCode === '9000') this.setData({ 'order.status': 'paid' });
      - file: miniprogram/pages/order/order.js
        find: "this.visible = true;"
        replace: ""
      - file: miniprogram/pages/order/order.js
        find: |-
          showError(error);
              } finally {
        replace: |-
          console.warn(error);
              } finally {
  - name: misspells-trade-number
    fails: [page-calls-trade-pay, e2e-buy-plan]
    changes:
      - file: miniprogram/pages/order/order.js
        find: "tradeNO:"
        replace: "tradeNo:"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-other-user
      - status-order-unknown
      - status-order-finished
      - status-offer-failed
      - status-member-unlinked
      - field-offer
      - field-product-code
      - payment-recorded
      - notification-acknowledged
    changes:
      - file: public/index.php
        find: "$response = $kernel->handle($request = Request::capture())->send();"
        replace: |-
          $response = $kernel->handle($request = Request::capture());
          $wrongStatuses = [200 => 201, 202 => 203, 401 => 403, 403 => 401, 404 => 400, 409 => 400, 502 => 500];
          if ($request->is('*/alipay-trade', '*/refund')) {
              $response->setStatusCode($wrongStatuses[$response->getStatusCode()] ?? $response->getStatusCode());
          }
          $response->send();
      - file: app/Http/Resources/OrderResource.php
        find: "$payment->method"
        replace: "str_replace('alipay', 'Alipay', $payment->method)"
      - file: app/Http/Controllers/AlipayController.php
        find: "'success'"
        replace: "'ok'"
      - file: app/Http/Controllers/AlipayController.php
        find: "['trade_no' =>"
        replace: "['tradeNo' =>"
      - file: miniprogram/pages/order/order.js
        find: "trade.trade_no"
        replace: "trade.tradeNo"
      - file: app/Actions/OpenAlipayTrade.php
        find: "'JSAPI_PAY'"
        replace: "'FACE_TO_FACE_PAYMENT'"
