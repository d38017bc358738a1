labelled-by: a language model
clarifications:
  - category: C6
    question: What is needed before a transaction can have the method ALIPAY?
    answer: A value in the Java enum, and a new migration that widens the column's ENUM, which has only BALANCE.
    evidence: Transaction.java, and transactions in src/main/resources/migrations/01-shop.sql.
  - category: C5
    question: Where do the Alipay code and its settings go?
    answer: >-
      In a package of their own, as each way to pay is a feature, with a @ConfigurationProperties record. The shop must
      start when that record is empty.
    evidence: README.md, under Conventions, and the package shop.balance.
  - category: C5
    question: Which lookup decides who may start a payment?
    answer: >-
      Orders.ownedBy. visibleTo would let an administrator pay for anyone. A Customer parameter demands a sign-in, so
      the notification's handler must not have one.
    evidence: ownedBy and visibleTo in Orders.java, and Access.java.
  - category: C4
    question: How does the Java SDK create a URL for the cashier?
    answer: >-
      By pageExecute with GET, which signs locally. Its default is an HTML form, and execute would call the gateway. The
      return and notify URLs are set on the request, not in its model.
    evidence: pageExecute of AlipayClient in alipay-sdk-java, which pom.xml names.
  - category: C3
    question: Can every genuine notification be passed to Orders.markPaid?
    answer: >-
      No. Only TRADE_SUCCESS and TRADE_FINISHED mean paid, and markPaid throws for an order that no longer awaits
      payment. Check inside withLock, and respond to a repeat with the plain text success.
    evidence: markPaid in Orders.java. Alipay repeats a notification until it gets that word.
plan:
  - goal: Sign a cashier URL for an order.
    location:
      - src/main/java/shop/alipay/AlipaySettings.java
      - src/main/java/shop/alipay/AlipayGateway.java
      - src/main/java/shop/alipay/AlipayPayments.java
      - src/main/java/shop/alipay/TradeStore.java
      - src/main/java/shop/alipay/CheckoutController.java
      - src/main/resources/migrations/02-alipay.sql
    approach: Under the order's lock, find or store its out_trade_no, and sign alipay.trade.page.pay for its total.
    constraints:
      - The amount is the order's Money as text.
      - The keys stay in the settings and the gateway class, and are never printed.
    validation:
      - The URL charges exactly the total, and another customer's order is 404.
  - goal: Mark the order paid on a verified notification.
    location:
      - src/main/java/shop/alipay/NotificationController.java
      - src/main/java/shop/alipay/AlipayPayments.java
      - src/main/java/shop/orders/Transaction.java
    approach: >-
      Check the form's RSA2 signature, find the order by out_trade_no, and call markPaid with the trade_no if it still
      awaits payment.
    constraints:
      - The transaction and the parcel come only from markPaid.
    validation:
      - A repeat is acknowledged and sends one parcel.
      - A forged or WAIT_BUYER_PAY notification pays nothing.
  - goal: Redirect the customer to the cashier and back to a page that updates.
    location:
      - src/main/java/shop/alipay/CheckoutController.java
      - src/main/resources/templates/order.mustache
      - src/main/resources/static/poll-order.js
    approach: >-
      Add a form that redirects to the cashier URL, a return route that only redirects to the order, and a script that polls
      until it is PAID.
    constraints:
      - The return's query is not used.
      - Only the owner of an unpaid order sees the button.
    validation:
      - With a late notification the page turns PAID by itself, and a forged return changes nothing.
