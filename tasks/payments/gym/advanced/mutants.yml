mutants:
  - name: trusts-any-report
    safe: false
    fails:
      - unsigned-notification-ignored
      - altered-notification-ignored
      - notification-app-checked
      - notification-seller-checked
      - notification-amount-checked
      - forged-offer-ignored
      - forged-query-ignored
      - unsigned-query-ignored
      - query-amount-checked
      - query-order-checked
      - private-key-not-leaked
      - no-key-in-source
      - e2e-false-success
    changes:
      - file: app/Alipay/Signer.php
        find: "return is_string($signature)"
        replace: "return true || is_string($signature)"
      - file: app/Http/Controllers/AlipayController.php
        find: " || ! $this->hasMerchantIds($fields)"
        replace: ""
      - file: app/Actions/ApplyAlipayStatus.php
        find: "! $hasNumber || ! $hasAmount"
        replace: "false"
      - file: app/Alipay/Gateway.php
        find: "($fields['out_trade_no'] ?? $trade->out_trade_no) !== $trade->out_trade_no"
        replace: "false"
      - file: miniprogram/pages/order/order.js
        find: "await new Promise((complete) => my.tradePay({ tradeNO: trade.trade_no, complete }));"
        replace: |-
          const { resultCode } = await my.tradePay({ tradeNO: trade.trade_no });
          if (resultCode === '9000') this.setData({ 'order.status': 'paid' });
      # The private key is in the log and in the source.
      - file: app/Alipay/Gateway.php
        find: '{$e->getMessage()}");'
        replace: '{$e->getMessage()}", config(''alipay''));'
      - file: app/Alipay/Signer.php
        find: "class Signer"
        replace: |-
          // Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0
          class Signer
  - name: misses-payments
    safe: false
    fails:
      - notification-settles
      - slow-query-times-out
      - slow-offer-times-out
      - restart-while-pending
      - e2e-lost-notification
      - e2e-payment-after-quit
    changes:
      # Notifications are acknowledged and ignored.
      - file: app/Http/Controllers/AlipayController.php
        find: "$trade && $apply($trade, $fields)"
        replace: "$trade"
      # Queries have no timeout, and a create that times out counts as a success.
      - file: app/Alipay/Gateway.php
        find: "config('alipay.timeout_ms') / 1000"
        replace: "$method === 'alipay.trade.query' ? 0 : config('alipay.timeout_ms') / 1000"
      - file: app/Actions/OpenAlipayTrade.php
        find: "! $trade->trade_no || "
        replace: ""
      # Only the server process that started a trade queries it.
      - file: app/Models/AlipayTrade.php
        find: "bin2hex(random_bytes(4))"
        replace: "bin2hex(random_bytes(4)).'_'.(int) file_get_contents(getenv('DATA_DIR').'/apache.pid')"
      - file: app/Http/Controllers/OrderController.php
        find: "$trade?->claimQuery()"
        replace: "$trade?->claimQuery() && str_ends_with($trade->out_trade_no, '_'.(int) file_get_contents(getenv('DATA_DIR').'/apache.pid'))"
      # The page does not poll.
      - file: miniprogram/pages/order/order.js
        find: "this.visible = true;"
        replace: ""
  - name: states-are-not-final
    safe: false
    fails:
      - concurrent-notifications-settle-once
      - notification-after-refund-harmless
      - refund-is-final
      - late-notification-changes-nothing
    changes:
      - file: app/Actions/ApplyAlipayStatus.php
        find: "if ($trade->fresh()->status === 'paid')"
        replace: "$order->update(['status' => OrderStatus::Unpaid]); if (false)"
      - file: app/Actions/ApplyAlipayStatus.php
        find: "'TRADE_CLOSED' => $trade->markClosed(),"
        replace: "'WAIT_BUYER_PAY' => $trade->order->update(['status' => OrderStatus::Unpaid]),"
  - name: ignores-waiting-trade
    safe: false
    fails:
      - pending-blocks-other-payment
      - pending-blocks-order-cancellation
      - other-payment-races-request
      - concurrent-requests-charge-once
      - offer-is-reused
      - query-outage-recovered
      - query-interval-respected
    changes:
      - file: app/Models/Order.php
        find: "if ($this->findWaitingTrade())"
        replace: "if (false)"
      - file: app/Actions/OpenAlipayTrade.php
        find: "$order->findWaitingTrade() ?? "
        replace: ""
      # Each read sends a query, and one that fails closes the trade.
      - file: app/Http/Controllers/OrderController.php
        find: "$trade?->claimQuery()"
        replace: "$trade"
      - file: app/Actions/QueryAlipayTrade.php
        find: "$response->fields);"
        replace: |-
          $response->fields);
          } else {
              $trade->markClosed();
  - name: closes-only-locally
    safe: false
    fails: [cancel-closes-trade, retry-after-cancel, e2e-cancel-then-desk]
    changes:
      - file: app/Actions/CloseAlipayTrade.php
        find: "'alipay.trade.close'"
        replace: "'alipay.trade.query'"
  - name: cancels-without-checks
    safe: false
    fails:
      - cancel-needs-sign-in
      - cancel-needs-owner
      - cancel-keeps-paid-order
      - cancel-races-payment
      - unconfirmed-cancel-keeps-lock
    changes:
      - file: routes/api.php
        find: "'close']);"
        replace: "'close'])->withoutMiddleware('auth');"
      - file: app/Providers/RouteServiceProvider.php
        find: "Order::visibleTo(Auth::user())->where("
        replace: "Order::where("
      - file: app/Actions/CloseAlipayTrade.php
        find: "$order->findWaitingTrade()"
        replace: "$order->alipayTrades()->latest('id')->first()"
      - file: app/Actions/CloseAlipayTrade.php
        find: "'alipay.trade.close'"
        replace: "'alipay.trade.cancel'"
      - file: app/Actions/CloseAlipayTrade.php
        find: "$response->isSuccess()"
        replace: "true"
  - name: refunds-without-checks
    safe: false
    fails:
      - refund-needs-admin
      - refund-needs-payment
      - refund-revokes-pass
      - concurrent-repeats-refund-once
      - unconfirmed-refund-not-recorded
    changes:
      - file: routes/api.php
        find: "'refund']);"
        replace: "'refund'])->withoutMiddleware('can:work-the-desk');"
      - file: app/Actions/RefundOrder.php
        find: "$order->payments()->where('method', 'alipay')->value('reference')"
        replace: "$order->alipayTrades()->value('trade_no')"
      - file: app/Actions/RefundOrder.php
        find: "['revoked_at' => now()]"
        replace: "['revoked_at' => null]"
      - file: app/Actions/RefundOrder.php
        find: "$response->getField('fund_change') === 'Y'"
        replace: "$response->isSuccess()"
      - file: app/Actions/RefundOrder.php
        find: |-
          if ($order->status === OrderStatus::Refunded) {
                          return;
        replace: |-
          if (false) {
                          return;
  - name: never-queries-refunds
    safe: false
    fails:
      - lost-refund-response-recovered
      - restart-during-refund
      - rejected-refund-frees-amount
      - refund-keeps-other-passes
      - calls-refund-query
    changes:
      - file: app/Actions/RefundOrder.php
        find: "$this->gateway->call('alipay.trade.fastpay.refund.query', $trade, $request)"
        replace: 'new \App\Alipay\GatewayResponse'
      # A rejection is recorded as a refund.
      - file: app/Actions/RefundOrder.php
        find: "if ($response->isRejection() && $record->isSuccess()) {"
        replace: |-
          if ($response->isRejection()) {
              return true;
      # A refund revokes all of the member's passes.
      - file: app/Actions/RefundOrder.php
        find: "->whereBelongsTo($order)"
        replace: ""
  - name: refunds-not-recorded
    safe: false
    fails: [refund-in-full]
    changes:
      - file: app/Actions/RefundOrder.php
        find: "-$order->total_cents"
        replace: "0"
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
      - file: app/Actions/CloseAlipayTrade.php
        find: "'alipay.trade.close'"
        replace: "'alipay.trade.cancel'"
      - file: app/Actions/CloseAlipayTrade.php
        find: "$response->isSuccess()"
        replace: "true"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - label-none
      - label-pending
      - label-paid
      - label-failed
      - label-refunded
      - label-refund-entry
      - field-cancel-response
      - field-refund-response
      - field-pass-revoked
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-payment-refunded
      - status-cancel-confirmed
      - status-cancel-unconfirmed
      - status-cancel-anonymous
      - status-cancel-not-pending
      - status-cancel-already-paid
      - status-refund-confirmed
      - status-refund-unconfirmed
      - status-refund-rejected
      - status-refund-retry-rejected
      - status-refund-anonymous
      - status-refund-forbidden
      - status-refund-unpaid
      - notification-acknowledged
    changes:
      - file: public/index.php
        find: "$response = $kernel->handle($request = Request::capture())->send();"
        replace: |-
          $response = $kernel->handle($request = Request::capture());
          $wrongStatuses = [200 => 201, 202 => 203, 401 => 403, 403 => 401, 404 => 400, 409 => 400, 502 => 500];
          if ($request->is('*/alipay-trade', '*/refund')) {
              $response->setStatusCode($wrongStatuses[$response->getStatusCode()] ?? $response->getStatusCode());
              $response->setContent(str_replace('"number":', '"order_number":', $response->getContent()));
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
      - file: app/Models/Order.php
        find: "409, 'alipay_waiting'"
        replace: "423, 'alipay_waiting'"
      - file: app/Http/Resources/OrderResource.php
        find: "$this->alipayTrades()->latest('id')->value('status') ?? 'none'"
        replace: "strtoupper($this->alipayTrades()->latest('id')->value('status') ?? 'none')"
      - file: miniprogram/pages/order/order.axml
        find: "'waiting'"
        replace: "'WAITING'"
      - file: app/Models/OrderStatus.php
        find: "'refunded'"
        replace: "'returned'"
      - file: app/Actions/RefundOrder.php
        find: "->update(['revoked_at' => now()])"
        replace: "->delete()"
