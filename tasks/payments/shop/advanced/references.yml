labelled-by: a language model
clarifications:
  - category: C3
    question: How was a parcel sent that nobody had paid for?
    answer: >-
      The return route settles the order from its query, unchecked. Verifying that query would not do, as it has no
      trade_status, so the route must only redirect.
    evidence: The return handler in src/main/java/shop/alipay/CheckoutController.java.
  - category: C4
    question: Is alipay.trade.cancel a valid substitute for alipay.trade.close?
    answer: >-
      Only after the close finds no trade. A cancel reverses a payment that the shop must keep. Any other
      rejection of the close needs a query, since the trade may be paid or already closed.
    evidence: Alipay closes only a trade that is WAIT_BUYER_PAY, and returns ACQ.TRADE_NOT_EXIST for an unopened URL.
  - category: C3
    question: Does the Java SDK guarantee that a response was signed?
    answer: >-
      No. It verifies a signature that is present, but accepts a rejection without one. An unsigned ACQ.TRADE_NOT_EXIST
      must count as unknown.
    evidence: DefaultAlipayClient in alipay-sdk-java skips the check for a failed response with no sign.
  - category: C6
    question: Is a refund's transaction negative?
    answer: >-
      No. Amounts are always above 0, and the kind REFUND gives the direction. It is a new row, and the payment's row
      stays.
    evidence: The comment on Transaction in src/main/java/shop/orders/Transaction.java.
  - category: C3
    question: Is the order safe to cancel as soon as the close has been confirmed?
    answer: >-
      Not by that alone. Another tab may have started a new payment meanwhile, so no trade may be open when
      Orders.withLock is held for the change.
    evidence: README.md, under Conventions, and createCashierUrl in AlipayPayments.java.
  - category: C4
    question: Does a rejection of alipay.trade.refund show that no money was returned?
    answer: >-
      Only for the first attempt. An earlier attempt with the same out_request_no may have taken effect, so the amount
      stays reserved until the refund query succeeds and finds no refund.
    evidence: The instruction says that the rejection of a repeated call says nothing about an earlier one.
plan:
  - goal: Classify each response as success, rejection or unknown.
    location:
      - src/main/java/shop/alipay/AlipayGateway.java
      - src/main/java/shop/alipay/Outcome.java
    approach: >-
      Add query, close, cancel, refund and the refund query behind one call that demands a signature, and our trade
      number on a success.
    constraints:
      - Exceptions, code 20000 and ACQ.SYSTEM_ERROR are unknown, and are logged.
    validation:
      - A query response signed with another key settles nothing.
  - goal: Track trades, and settle them only on validated reports.
    location:
      - src/main/resources/migrations/03-alipay-states-and-refunds.sql
      - src/main/java/shop/alipay/Trade.java
      - src/main/java/shop/alipay/TradeStore.java
      - src/main/java/shop/alipay/AlipayPayments.java
      - src/main/java/shop/alipay/TradePoller.java
      - src/main/java/shop/alipay/AlipaySettings.java
      - src/main/java/shop/alipay/NotificationController.java
      - src/main/java/shop/alipay/CheckoutController.java
      - src/main/java/shop/alipay/PaymentStateApi.java
    approach: >-
      Store a state for each trade, and poll the open ones from the database. Apply queries and notifications in one
      locked function, and make the return only redirect.
    constraints:
      - App, seller, number and amount must match, and only an open trade changes state.
      - The migration marks trades that were already paid.
    validation:
      - A payment made while the shop was down is found after a restart.
      - A signed return for an unpaid trade sends no parcel.
  - goal: Close the trade before cancelling or paying from the balance.
    location:
      - src/main/java/shop/alipay/TradeCloser.java
      - src/main/java/shop/alipay/CallQueue.java
      - src/main/java/shop/orders/OpenPayments.java
      - src/main/java/shop/orders/OrderApi.java
      - src/main/java/shop/orders/OrderPages.java
      - src/main/java/shop/balance/Balances.java
    approach: >-
      Close without the order's lock. If Alipay has no trade, mark it as cancelling and cancel; on any other failure,
      query. Then change the order under its lock if no trade is open.
    constraints:
      - A payment is not recorded while a cancel may be in transit.
      - After a rejected cancel, a query decides whether the trade is paid.
      - A 502 leaves the order, its stock and the balance as they were.
    validation:
      - An unopened cashier URL cannot be paid after its order is cancelled.
      - An order whose payment the shop had not detected gets 409, and keeps its money.
  - goal: Let administrators refund in parts.
    location:
      - src/main/java/shop/alipay/Refunds.java
      - src/main/java/shop/alipay/RefundStore.java
      - src/main/java/shop/alipay/RefundController.java
      - src/main/java/shop/orders/Orders.java
      - src/main/java/shop/orders/Order.java
      - src/main/java/shop/orders/OrderPages.java
      - src/main/resources/templates/order.mustache
    approach: >-
      Reserve the amount under the lock, send request_id as out_request_no, and record a REFUND once confirmed. Render a
      new hidden request id into each form.
    constraints:
      - Both routes are under the admin paths, which Access guards.
      - fund_change=N alone records nothing.
      - A rejection frees the amount only if the refund query succeeds and finds no refund.
      - One order's refund calls never overlap.
    validation:
      - Two partial refunds are both recorded, a repeat is not, and one over the total causes no call.
