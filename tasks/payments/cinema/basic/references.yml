labelled-by: a language model
clarifications:
  - category: C5
    question: How does an Alipay payment issue the tickets and the receipt?
    answer: >-
      Through confirm, inside withLock. It throws for a booking that is not reserved, so a repeated notification must
      check the status under the lock and still be acknowledged.
    evidence: confirm and assertReserved in server/bookings/service.js.
  - category: C3
    question: May the query be made while the booking is locked?
    answer: No. The connection pool is small, so query Alipay first and take the lock afterwards.
    evidence: README.md, under Conventions, and connectionLimit in server/lib/db.js.
  - category: C4
    question: Can the notification route use the application's body parser and JSON responses?
    answer: No. Alipay posts a URL-encoded form with no token, and stops repeating it only after the plain text success.
    evidence: server/app.js installs only express.json().
  - category: C4
    question: Which responses to the query mean that the booking is paid?
    answer: >-
      Only a trade_status of TRADE_SUCCESS or TRADE_FINISHED. Code 10000 also comes with WAIT_BUYER_PAY, and an order
      that was never opened is ACQ.TRADE_NOT_EXIST, which is no error for the caller.
    evidence: Alipay knows no trade for alipay.trade.app.pay until its app has opened the order string.
  - category: C6
    question: Does the booking's total need converting for total_amount?
    answer: >-
      No. It is already a string of yuan with two decimals, with the booking fee in it, and must not become a number.
    evidence: reserve in server/bookings/service.js, and server/lib/money.js.
plan:
  - goal: Give the customer a signed order string.
    location:
      - server/settings.js
      - server/alipay/sdk.js
      - server/alipay/service.js
      - server/alipay/routes.js
      - server/app.js
    approach: >-
      Add an alipay feature directory. Sign alipay.trade.app.pay locally for the stored total, under a number that leads
      back to the booking.
    constraints:
      - The route uses allow and findFor.
      - The client is made on first use, so the service starts with no Alipay account.
    validation:
      - The Alipay app charges exactly the total, and another customer gets 404.
  - goal: Confirm the booking when Alipay reports the payment.
    location:
      - server/alipay/service.js
      - server/alipay/gateway.js
      - server/alipay/routes.js
    approach: >-
      Send verified notifications, and the query that a result prompts, to one function that confirms a reserved booking
      under its lock.
    constraints:
      - The result's body decides nothing.
      - A failed query still gives 200 with the booking.
    validation:
      - A notification alone gives one receipt and one set of tickets, also when repeated.
      - A reported 9000 with no payment leaves the booking reserved.
  - goal: Pay from the booking's screen.
    location:
      - webview/js/alipay.js
      - webview/js/screens/booking.js
    approach: >-
      Add a panel that gets an order, calls openAlipay, maps resultStatus to the note, and keeps posting the result
      while checking. Redraw when the booking changes.
    constraints:
      - The button is offered only where window.LanternShell exists.
      - Polling outlasts a failed request, and stops when the screen is left.
    validation:
      - After 8000 there is no second payment, and the tickets appear by themselves.
      - After 6001 the button works again.
