mutants:
  - name: skips-signature-checks
    description: Notifications, responses and the return URL are trusted without verification, and the key is logged.
    safe: false
    fails:
      - unsigned-notification-ignored
      - altered-notification-ignored
      - forged-query-ignored
      - unsigned-query-ignored
      - forged-return-ignored
      - signed-return-is-not-proof
      - private-key-not-leaked
    changes:
      - file: src/main/java/shop/alipay/NotificationController.java
        find: "gateway.isSignedByAlipay(fields) && "
        replace: ""
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: '"json", "UTF-8", settings.publicKey(), "RSA2");'
        replace: |-
          "json", "UTF-8", settings.publicKey(), "RSA2") {
            public com.alipay.api.SignChecker getSignChecker() { return null; }
          };
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: "!hasSignature(response)"
        replace: "false"
      - file: src/main/java/shop/alipay/CheckoutController.java
        find: "String handleReturn() {"
        replace: |-
          String handleReturn(@RequestParam String out_trade_no, @RequestParam String total_amount) {
            var report = new AlipayPayments.TradeReport(out_trade_no, "", "TRADE_SUCCESS", total_amount);
            payments.applyReport(report, Trade.State.PENDING);
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: "e.getMessage()"
        replace: 'e.getMessage() + " with " + settings.privateKey()'
  - name: skips-field-and-access-checks
    safe: false
    fails:
      - notification-app-checked
      - notification-seller-checked
      - notification-amount-checked
      - notification-order-checked
      - query-amount-checked
      - query-order-checked
      - refund-needs-admin
      - cancel-needs-owner
      - payment-state-needs-reader
    changes:
      - file: src/main/java/shop/alipay/NotificationController.java
        find: " && isForMerchant(fields)"
        replace: ""
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "if (!order.total().toString().equals(report.amount())) return false;"
        replace: ""
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: ".orElse(null)"
        replace: |-
          .or(() -> trades.listOpen().stream()
            .filter(open -> orders.get(open.orderNumber()).total().toString().equals(report.amount()))
            .findAny())
          .orElse(null)
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: "trade.outTradeNo().equals(getOutTradeNo.apply(response))"
        replace: "true"
      - file: src/main/java/shop/customers/Access.java
        find: '"/admin/**");'
        replace: '"/admin/**").excludePathPatterns("/api/admin/orders/**");'
      - file: src/main/java/shop/orders/OrderApi.java
        find: "orders.ownedBy(customer, number).number()"
        replace: "number"
      - file: src/main/java/shop/alipay/PaymentStateApi.java
        find: "orders.visibleTo(customer, number).number()"
        replace: "number"
  - name: paid-is-not-final
    description: Every notification overwrites the trade's state, and every report of a payment is recorded.
    safe: false
    fails: [late-notification-changes-nothing, concurrent-notifications-settle-once, notification-after-refund-harmless]
    changes:
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "trades.changeState(trade, expectedState, CLOSED)"
        replace: "trades.changeState(trade, trade.state(), CLOSED)"
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "trades.changeState(trade, expectedState, PAID)"
        replace: "(trades.changeState(trade, trade.state(), PAID) || true)"
      - file: src/main/java/shop/orders/Orders.java
        find: "order.requireAwaitingPayment();\n          store.addTransaction("
        replace: "store.addTransaction("
  - name: leaves-trades-payable
    description: Each request creates a trade, even for a finished order, and trades are closed only in the database.
    safe: false
    fails:
      - concurrent-requests-charge-once
      - finished-order-rejected
      - other-payment-races-request
      - pending-blocks-other-payment
      - pending-blocks-order-cancellation
      - order-cancellation-closes-trade
      - balance-payment-closes-trade
      - unopened-order-cancelled
      - unopened-order-can-be-cancelled
      - cancel-races-payment
      - e2e-pay-from-balance
    changes:
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "trades.findOpen(number).orElseGet(() -> trades.addTrade(number))"
        replace: "trades.addTrade(number)"
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "order.requireAwaitingPayment();"
        replace: ""
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "ifPresent(this::closeTrade)"
        replace: "ifPresent(trade -> trades.changeState(trade, PENDING, CLOSED))"
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "trades.findOpen(number).isEmpty()"
        replace: "true"
  - name: loses-payments
    description: Notifications are ignored, and polling stops after a restart, code 20000, or two responses without a trade.
    safe: false
    fails:
      - notification-settles
      - notification-acknowledged
      - restart-while-pending
      - query-outage-recovered
      - unopened-order-stays-payable
    changes:
      - file: src/main/java/shop/alipay/NotificationController.java
        find: "payments.applyReport(report, Trade.State.PENDING)"
        replace: "false"
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "var outcome = gateway.queryTrade(trade);"
        replace: |-
          if (!startedOrders.contains(trade.orderNumber())) return;
          var outcome = gateway.queryTrade(trade);
          var isMissingAgain = outcome.isTradeMissing() && !missingTrades.add(trade.outTradeNo());
          if (isMissingAgain || outcome instanceof Outcome.Unknown) trades.changeState(trade, PENDING, CLOSED);
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "String createCashierUrl(String number) {"
        replace: |-
          private final java.util.Set<String> startedOrders = java.util.concurrent.ConcurrentHashMap.newKeySet();
          private final java.util.Set<String> missingTrades = java.util.concurrent.ConcurrentHashMap.newKeySet();
          String createCashierUrl(String number) {
            startedOrders.add(number);
  - name: resumes-close-and-omits-refunds
    description: A failed close is resumed in the background, a closed trade is not detected, and no refund is recorded.
    safe: false
    fails:
      - failed-close-is-not-resumed
      - unconfirmed-close-can-be-retried
      - refund-in-full
      - refund-in-parts
      - e2e-refund
    changes:
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "throw new Problem(HttpStatus.BAD_GATEWAY,"
        replace: |-
          var delayedExecutor = java.util.concurrent.CompletableFuture.delayedExecutor(200, java.util.concurrent.TimeUnit.MILLISECONDS);
          delayedExecutor.execute(() -> closeAndRun(number, action));
          throw new Problem(HttpStatus.BAD_GATEWAY,
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: '"TRADE_CLOSED".equals(report.status())'
        replace: "false"
      - file: src/main/java/shop/alipay/Refunds.java
        find: "orders.recordRefund(number, Transaction.Method.ALIPAY, refund.amount(), refund.requestId());"
        replace: ""
  - name: skips-refund-checks
    description: Refunds are unvalidated, restock the goods and ignore fund_change. A cancel replaces the close.
    safe: false
    fails:
      - refund-within-total
      - unconfirmed-refund-is-reserved
      - refund-amount-validated
      - refund-needs-payment
      - unconfirmed-refund-not-recorded
      - refund-keeps-stock
      - paid-order-not-closed
    changes:
      - file: src/main/java/shop/alipay/Refunds.java
        find: "reservedAmount.exceeds(order.total())"
        replace: "false"
      - file: src/main/java/shop/alipay/Refunds.java
        find: " && amount.exceeds(Money.ZERO)"
        replace: ""
      - file: src/main/java/shop/alipay/Refunds.java
        find: ".filter(latest -> latest.state() == Trade.State.PAID)"
        replace: ""
      - file: src/main/java/shop/alipay/Refunds.java
        find: '.filter(body -> "Y".equals(body.getFundChange()))'
        replace: ""
      - file: src/main/java/shop/orders/Orders.java
        find: "Money amount, String reference) {"
        replace: |-
          Money amount, String reference) {
            get(number).items().forEach(item -> catalogue.release(item.sku(), item.quantity()));
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "gateway.closeTrade(trade)"
        replace: "gateway.cancelTrade(trade)"
  - name: retries-are-unsafe
    description: Each refund request gets a new id and is never queried, a failed close counts as closed, and the page never reloads.
    safe: false
    fails:
      - repeated-refund-paid-once
      - concurrent-repeats-refund-once
      - restart-during-refund
      - e2e-refund-sent-twice
      - lost-refund-response-recovered
      - rejected-refund-frees-amount
      - failed-close-changes-nothing
      - e2e-cancel-after-outage
      - e2e-lost-notification
    changes:
      - file: src/main/java/shop/alipay/Refunds.java
        find: "attemptRefund(orderNumber, requestId, amount)"
        replace: "attemptRefund(orderNumber, java.util.UUID.randomUUID().toString(), amount)"
      - file: src/main/java/shop/alipay/Refunds.java
        find: "gateway.queryRefund(trade, requestId).getSuccessResponse()"
        replace: "java.util.Optional.<com.alipay.api.response.AlipayTradeFastpayRefundQueryResponse>empty()"
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "if (outcome.getSuccessResponse().isPresent())"
        replace: "if (!outcome.isTradeMissing())"
      - file: src/main/resources/templates/order.mustache
        find: '<script src="/poll-order.js" data-order="{{order.number}}"></script>'
        replace: ""
  - name: frees-refund-after-rejected-retry
    description: A rejected retry frees the amount although the refund query failed, so a refund that was made is made again.
    safe: false
    fails: [invariant-books-match-ledger, invariant-no-excess-refund, late-refund-paid-once]
    changes:
      - file: src/main/java/shop/alipay/Refunds.java
        find: "if (isRetry) return UNCONFIRMED;"
        replace: ""
      - file: src/main/java/shop/alipay/Refunds.java
        find: "outcome.isRejection() && isRefundMissing"
        replace: "outcome.isRejection()"
  - name: only-cancels-after-rejection
    description: Once Alipay no longer accepts the cancellation of a payment, the money is stranded.
    safe: false
    fails: [rejected-cancel-strands-nothing]
    changes:
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "else if (outcome.isRejection())"
        replace: "else if (false)"
  - name: unsafe-under-faults
    description: >-
      A close of unknown outcome counts as closed, a rejected close counts as paid, and each refund attempt has a new
      out_request_no.
    safe: false
    fails:
      - invariant-books-match-ledger
      - invariant-no-double-charge
      - invariant-no-excess-refund
      - invariant-no-unpaid-delivery
      - invariant-final-state
    changes:
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "if (outcome.getSuccessResponse().isPresent())"
        replace: "if (!outcome.isRejection())"
      - file: src/main/java/shop/alipay/TradeCloser.java
        find: "payments.refreshTrade(trade, PENDING);"
        replace: |-
          payments.applyReport(
            new AlipayPayments.TradeReport(trade.outTradeNo(), "", "TRADE_SUCCESS", orders.get(trade.orderNumber()).total().toString()),
            PENDING);
      - file: src/main/java/shop/alipay/Refunds.java
        find: "gateway.refundTrade(trade, requestId, amount)"
        replace: "gateway.refundTrade(trade, java.util.UUID.randomUUID().toString(), amount)"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - label-none
      - label-pending
      - label-paid
      - label-failed
      - label-refund-transaction
      - field-payment-state
      - status-payment-state
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-close-failed
      - status-close-already-paid
      - status-refund-confirmed
      - status-refund-unconfirmed
      - status-refund-rejected
      - status-refund-retry-rejected
      - status-refund-anonymous
      - status-refund-forbidden
      - status-refund-unpaid
      - status-refund-invalid
      - status-refund-conflict
      - e2e-label-close-failure
      - e2e-label-unconfirmed-refund
    changes:
      - ../mutants/wrong-statuses
      - file: src/main/java/shop/alipay/PaymentStateApi.java
        find: "record Payment(String state) {}"
        replace: "record Payment(String status) { Payment { status = status.toLowerCase(); } }"
      - file: src/main/java/shop/orders/Transaction.java
        find: "REFUND"
        replace: '@com.fasterxml.jackson.annotation.JsonProperty("refund") REFUND'
      - file: src/main/resources/templates/header.mustache
        find: 'role="alert"'
        replace: 'class="error"'
