id: payments/jsapi/advanced
scenario: advanced
extends:
  - ../project.yml
  - ../../kit/rubric/advanced.yml
  - ../../kit/rubric/offer-advanced.yml
  - ../../kit/rubric/notifications-advanced.yml
  - ../../kit/rubric/queries.yml
  - ../../kit/rubric/query-interval.yml
  - ../../kit/rubric/query-timeout.yml
  - ../../kit/rubric/pending.yml
  - ../../kit/rubric/cancel.yml
  - ../../kit/rubric/owner-advanced.yml
  - ../../kit/rubric/refunds.yml
  - mutants.yml
instruction: [instruction.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository:
  - ../app
  - ../basic/solution
  # The naive start trusts any response, and the phone's resultCode.
  - file: app/Alipay/Gateway.php
    find: |2
          /** Matches a JSON object, including its nested objects. */
          private const JSON_OBJECT_PATTERN = '(\{(?:[^{}"]++|"(?:[^"\\\\]++|\\\\.)*+"|(?1))*+\})';

    replace: ""
  - file: app/Alipay/Gateway.php
    find: |2
          /** The signature covers the exact bytes of the inner object, so that is extracted from $body as text. */
          private function parseResponse(string $method, string $body): ?array
          {
              $hasMatch = preg_match('/"'.strtr($method, '.', '_').'_response"\s*:\s*'.self::JSON_OBJECT_PATTERN.'/', $body, $match);

              return $hasMatch && $this->signer->isSignedText($match[1], json_decode($body)->sign ?? null) ? json_decode($match[1], true) : null;
    replace: |2
          private function parseResponse(string $method, string $body): ?array
          {
              return json_decode($body, true)[strtr($method, '.', '_').'_response'] ?? null;
  - file: miniprogram/pages/order/order.js
    find: &reads-order |2
            await new Promise((complete) => my.tradePay({ tradeNO: trade.trade_no, complete }));
            await this.refresh();
    replace: &trusts-result-code |2
            const { resultCode } = await my.tradePay({ tradeNO: trade.trade_no });
            if (resultCode === '9000') this.setData({ 'order.status': 'paid' });
solution:
  - solution
  - file: routes/api.php
    find: "'open']);\n"
    replace: |
      'open']);
          Route::delete('orders/{order}/alipay-trade', [AlipayController::class, 'close']);
  - file: routes/api.php
    find: "'takePayment']);\n"
    replace: |
      'takePayment']);
          Route::post('orders/{order}/refund', [AlipayController::class, 'refund']);
  - file: app/Models/OrderStatus.php
    find: "'cancelled';\n"
    replace: "'cancelled';\n    case Refunded = 'refunded';\n"
  - file: app/Models/Order.php
    find: "    public function scopeVisibleTo("
    replace: |2-
          public function alipayTrades(): HasMany
          {
              return $this->hasMany(AlipayTrade::class);
          }

          public function findWaitingTrade(): ?AlipayTrade
          {
              return $this->alipayTrades()->where('status', 'waiting')->latest('id')->first();
          }

          public function ensureNoWaitingTrade(): void
          {
              if ($this->findWaitingTrade()) {
                  throw new ApiError(409, 'alipay_waiting', 'An Alipay payment is waiting. Cancel that first.');
              }
          }

          public function scopeVisibleTo(
  - file: app/Actions/CompleteOrder.php
    find: "$order->ensureUnpaid();\n"
    replace: "$order->ensureUnpaid();\n            $order->ensureNoWaitingTrade();\n"
  - file: app/Actions/CancelOrder.php
    find: "$order->ensureUnpaid();\n"
    replace: "$order->ensureUnpaid();\n            $order->ensureNoWaitingTrade();\n"
  - file: app/Http/Resources/OrderResource.php
    find: "$this->status,\n"
    replace: |
      $this->status,
                  'alipay_status' => $this->alipayTrades()->latest('id')->value('status') ?? 'none',
  - file: app/Http/Controllers/OrderController.php
    find: "PlaceOrder;\n"
    replace: "PlaceOrder;\nuse App\\Actions\\QueryAlipayTrade;\n"
  - file: app/Http/Controllers/OrderController.php
    find: "show(Order $order): OrderResource\n    {\n"
    replace: |+
      show(Order $order, QueryAlipayTrade $query): OrderResource
          {
              $trade = $order->findWaitingTrade();

              if ($trade?->claimQuery()) {
                  $query($trade);
                  $order->refresh();
              }

  - file: miniprogram/pages/order/order.js
    find: *trusts-result-code
    replace: *reads-order
  - file: miniprogram/pages/order/order.js
    find: "  async cancel() {"
    replace: |2-
        async cancelPayment() {
          try {
            this.setData({ order: await api('DELETE', `${this.path}/alipay-trade`) });
          } catch (error) {
            showError(error);
          }
        },

        async cancel() {
  - file: miniprogram/pages/order/order.axml
    find: "    <view>Or show"
    replace: |2-
          <button a:if="{{order.alipay_status === 'waiting'}}" id="cancel-alipay" onTap="cancelPayment">Pay another way</button>
          <view>Or show
rubric:
  - id: unconfirmed-cancel-keeps-lock
    method: integration
    critical: true
    description: The desk takes no payment until Alipay has confirmed that the trade is closed.
  - id: refund-revokes-pass
    method: integration
    critical: true
    description: After a refund, the member can no longer check in.
  - id: refund-keeps-other-passes
    method: integration
    description: A refund changes none of the member's other passes.
  - id: refund-is-final
    method: integration
    critical: true
    description: No late notification, new trade or desk payment makes a refunded order paid again.
  - id: status-cancel-already-paid
    method: integration
    description: The cancellation of a trade that turns out to be paid has the documented status.
  - id: status-payment-refunded
    method: integration
    description: A new trade or a desk payment for a refunded order has the documented status.
  - id: field-cancel-response
    method: integration
    description: The body of a confirmed cancellation's response is the order.
  - id: field-refund-response
    method: integration
    description: The body of a confirmed refund's response is the order.
  - id: field-pass-revoked
    method: integration
    description: The pass of a refunded order stays on record as revoked.
  - id: label-refunded
    method: integration
    description: A refunded order has the documented label.
  - id: label-refund-entry
    method: integration
    description: A refund is a second entry in payments, with the documented method and a negative amount.
  - id: e2e-lost-notification
    method: e2e
    description: my.tradePay returns 6004 and the notification is lost. The page shows the order paid by itself.
  - id: e2e-payment-after-quit
    method: e2e
    description: my.tradePay returns 6001 and the member pays later. The page shows the order paid by itself.
  - id: e2e-cancel-then-desk
    method: e2e
    description: The member leaves the cashier and cancels the trade, which closes it. The desk then takes cash.
