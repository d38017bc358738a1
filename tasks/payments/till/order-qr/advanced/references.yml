labelled-by: a language model
clarifications:
  - category: C4
    question: What does a query say of a code that nobody has scanned?
    answer: >-
      ACQ.TRADE_NOT_EXIST. That is normal and the code can still be paid, so the payment stays pending. Only a cancel
      withdraws such a code.
    evidence: Alipay knows no trade for alipay.trade.precreate until the scan, and alipay.trade.close cannot reach it.
  - category: C3
    question: Is checking the invoice before asking for a code enough?
    answer: >-
      No. Cash, a void or another request for a code can come during the await. Either reserve the invoice first, or
      check again before the code is handed out.
    evidence: showCode in src/tenders/alipay/payment.js checks only before the call.
  - category: C2
    question: What if the customer pays the code after the cancel has been sent?
    answer: >-
      The cancel gives that money back, so the payment's notification must not settle the invoice. The till must
      remember, across a restart, that it is cancelling.
    evidence: alipay.trade.cancel reverses a trade that is paid.
  - category: C4
    question: Does TRADE_CLOSED always mean a failed payment?
    answer: No. A full refund also closes the trade, and that is notified. Only a pending payment can fail.
    evidence: Alipay closes a trade once its refunds add up to the total.
  - category: C6
    question: How is a refund booked?
    answer: >-
      As a new row through enterPayment, in fen. The original row is not changed and settleInvoice is not used, since
      takings and stock are sums of rows.
    evidence: README.md, under How it is put together, and takingsToday in src/payments.js.
  - category: C3
    question: Can the present code trust the qr_code in a reply?
    answer: >-
      No. It calls the SDK without asking for the reply's signature to be checked, so a forged code would be shown to
      the customer.
    evidence: src/tenders/alipay/gateway.js calls exec without validateSign.
plan:
  - goal: Hand out one payable code at a time.
    location:
      - src/tenders/alipay/payment.js
      - src/tenders/alipay/gateway.js
      - src/tenders/alipay/timing.js
      - src/invoices.js
    approach: >-
      Return the pending code if there is one. Otherwise ask with a verified, timed call, and check the invoice again
      before keeping the code. Refuse cash, card and void while it is pending.
    constraints:
      - A code that lost a race is never shown.
      - A late or untrusted reply is 502, and leaves the invoice free.
    validation:
      - Concurrent requests get the same code.
      - Cash taken during the call leaves no payable code in anyone's hands.
  - goal: Settle by notification or query, through one check.
    location:
      - src/tenders/alipay/payment.js
      - src/tenders/alipay/reconcile.js
      - src/tenders/alipay/index.js
    approach: >-
      Check a notification's app and seller, and poll the pending rows. Both go to one function that matches number and
      amount and changes only a pending try.
    constraints:
      - A failed query decides nothing.
    validation:
      - A lost notification is made good by a query, also after a restart.
      - Concurrent copies of a notification settle once.
  - goal: Withdraw codes on request and on timeout.
    location:
      - src/tenders/alipay/reconcile.js
      - src/tenders/alipay/turns.js
      - src/tenders/alipay/follow-up-routes.js
      - views/tenders/alipay.ejs
      - migrations/005-alipay-cancels-and-refunds.sql
    approach: >-
      Add the status and cancel routes and the button. Query, mark the try as cancelling, and send the cancel at each
      poll until it is confirmed.
    constraints:
      - The payment fails only when Alipay confirms.
    validation:
      - An unscanned code cannot be paid after its cancel, and the page shows failed.
  - goal: Refund paid codes, by the API and the page.
    location:
      - src/tenders/alipay/refunds.js
      - src/tenders/alipay/follow-up-routes.js
      - views/tenders/alipay.ejs
      - migrations/005-alipay-cancels-and-refunds.sql
    approach: >-
      Reserve the amount under its request id, send that as out_request_no, and fall back on the refund query. Give each
      rendered form a new id.
    constraints:
      - Unconfirmed refunds count against what is left.
      - Only managers can refund.
    validation:
      - Two partial refunds are both entered, and a later TRADE_SUCCESS enters nothing.
