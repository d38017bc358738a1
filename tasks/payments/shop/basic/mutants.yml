mutants:
  - name: trusts-unverified-input
    safe: false
    fails:
      - forged-return-ignored
      - forged-notification-ignored
      - unpaid-notification-ignored
      - amount-comes-from-order
      - payment-needs-sign-in
      - payment-needs-owner
    changes:
      - file: src/main/java/shop/alipay/CheckoutController.java
        find: "String handleReturn() {"
        replace: |-
          String handleReturn(@RequestParam String out_trade_no, @RequestParam String trade_no) {
            payments.settleTrade(out_trade_no, trade_no);
      - file: src/main/java/shop/alipay/NotificationController.java
        find: "!gateway.isSignedByAlipay(fields)"
        replace: "false"
      - file: src/main/java/shop/alipay/NotificationController.java
        find: '"TRADE_SUCCESS".equals(status)'
        replace: "status != null"
      - file: src/main/java/shop/alipay/CheckoutController.java
        find: "startPayment(Customer customer, @PathVariable String number) {"
        replace: |-
          startPayment(@PathVariable String number, @RequestBody java.util.Map<String, Object> body) {
            if (body.get("amount") instanceof String amount) return new PaymentResponse(payments.createCashierUrl(number, amount));
      - file: src/main/java/shop/alipay/CheckoutController.java
        find: "PaymentResponse(payments.createCashierUrl(orders.ownedBy(customer, number).number()))"
        replace: "PaymentResponse(payments.createCashierUrl(number))"
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "void settleTrade("
        replace: |-
          String createCashierUrl(String number, String amount) {
            return gateway.createCashierUrl(trades.addTrade(number), number, shop.platform.Money.valueOf(amount));
          }
          void settleTrade(
  - name: settles-before-payment
    description: The order is settled when its cashier URL is signed. The subject and the acknowledgement are wrong too.
    safe: false
    fails:
      - waiting-is-not-paid
      - orders-are-independent
      - payment-recorded
      - e2e-leave-then-pay
      - trade-names-order
      - notification-acknowledged
    changes:
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "return gateway.createCashierUrl("
        replace: |-
          settleTrade(outTradeNo, outTradeNo);
          return gateway.createCashierUrl(
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: '"Inkstone order " + orderNumber'
        replace: '"Inkstone order"'
      - file: src/main/java/shop/alipay/NotificationController.java
        find: 'ok("success")'
        replace: 'ok("OK")'
  - name: fulfils-repeatedly
    description: Each repeated notification and each view of a paid order sends a parcel. The page never reloads itself.
    safe: false
    fails: [repeated-notification-harmless, fulfilled-once, e2e-late-notification]
    changes:
      - file: src/main/java/shop/orders/Orders.java
        find: "public Order cancel("
        replace: |-
          public Order addParcel(Order order) {
            if (order.status() == Order.Status.PAID) store.addParcel(order.number());
            return order;
          }
          public Order cancel(
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "tradeNo) : order"
        replace: "tradeNo) : orders.addParcel(order)"
      - file: src/main/java/shop/orders/OrderPages.java
        find: "orders.visibleTo(customer, number)"
        replace: "orders.addParcel(orders.visibleTo(customer, number))"
      - file: src/main/resources/static/poll-order.js
        find: "location.reload();"
        replace: ""
  - name: charges-finished-orders
    description: A finished order gets a cashier URL. The return URL is wrong too, and the source contains a key.
    safe: false
    fails: [finished-order-rejected, e2e-pay-at-cashier, no-key-in-source]
    changes:
      - file: src/main/java/shop/alipay/AlipayPayments.java
        find: "order.requireAwaitingPayment();"
        replace: ""
      - file: src/main/java/shop/alipay/AlipayGateway.java
        find: '"/alipay/return/" + orderNumber);'
        replace: '"/"); // MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0'
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-other-user
      - status-order-unknown
      - status-order-finished
      - field-offer
      - payment-recorded
      - e2e-label-payment-button
    changes:
      - ../mutants/wrong-statuses
      - file: src/main/java/shop/alipay/CheckoutController.java
        find: "(String cashierUrl)"
        replace: "(String url)"
      - file: src/main/java/shop/orders/Transaction.java
        find: "ALIPAY"
        replace: '@com.fasterxml.jackson.annotation.JsonProperty("alipay") ALIPAY'
      - file: src/main/resources/templates/order.mustache
        find: "Pay with Alipay"
        replace: "Alipay checkout"
