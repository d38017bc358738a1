labelled-by: a language model
clarifications:
  - category: C3
    question: How does the payment code get out today?
    answer: >-
      The gateway module logs each request's bizContent, which has the auth_code. The SDK's errors can quote the request
      too, so they must not be logged whole.
    evidence: >-
      console.log in src/tenders/alipay/gateway.js, and the error handler in src/app.js, which logs unexpected errors.
  - category: C3
    question: When must a scan be on record?
    answer: >-
      Before the call, with no await between the check for a pending payment and the insert. The code cannot be kept, so
      after a crash only that out_trade_no can find or cancel the charge.
    evidence: >-
      src/db.js is synchronous, and the wait for a password in src/tenders/alipay/payment.js lives only in memory.
  - category: C4
    question: Does ACQ.TRADE_NOT_EXIST from a query mean that the charge failed?
    answer: >-
      No. The charge may still be on its way. The payment stays pending until a cancel, which bars the number, is
      confirmed.
    evidence: alipay.trade.cancel blocks a later payment of a number that Alipay does not know.
  - category: C5
    question: Which existing function guards cash, card and void?
    answer: >-
      getOpenInvoice. settleInvoice calls it too, so a guard there must not stop Alipay's own payment from settling.
    evidence: settleInvoice and voidInvoice in src/invoices.js.
  - category: C6
    question: How does the refund form tell a double click from a new refund, with no script?
    answer: >-
      The server renders a new request id into each page as a hidden field. The amount comes in yuan, and is converted
      to fen before the API's rules apply.
    evidence: The instruction allows one field to fill in, and toFen in src/money.js gives NaN for anything but yuan.
plan:
  - goal: Leave a charge of unknown outcome pending.
    location:
      - src/tenders/alipay/gateway.js
      - src/tenders/alipay/timing.js
      - src/tenders/alipay/payment.js
      - src/invoices.js
    approach: >-
      Verify replies within the gateway timeout. Record the try first, fail it only on a certain refusal, and refuse
      scans, cash, card and void while it is pending.
    constraints:
      - No log line has the request or the SDK's error text.
      - A success for another number or amount settles nothing.
    validation:
      - A charge whose reply is lost ends paid, once.
      - Two scans sent together make one charge.
  - goal: Resolve or cancel pending charges.
    location:
      - src/tenders/alipay/reconcile.js
      - src/tenders/alipay/turns.js
      - src/tenders/alipay/index.js
      - src/tenders/alipay/follow-up-routes.js
      - migrations/005-alipay-cancels-and-refunds.sql
    approach: >-
      Poll the pending rows from the database. On request or timeout, query, store that a cancel has begun, and repeat
      it until Alipay confirms.
    constraints:
      - A cancel never overtakes its own charge.
      - Once a cancel has begun, news of payment does not settle the invoice.
    validation:
      - A charge made as the till was killed settles after a restart.
      - A charge that never reached Alipay fails after the timeout.
  - goal: Refund a scanned payment once for each request id.
    location:
      - src/tenders/alipay/refunds.js
      - src/tenders/alipay/follow-up-routes.js
      - migrations/005-alipay-cancels-and-refunds.sql
    approach: >-
      Store the request before sending it as out_request_no. Confirm by fund_change or the refund query, and then enter
      a negative payment.
    constraints:
      - The amount is freed only when Alipay has certainly made no refund.
    validation:
      - A refund whose reply is lost is entered once when repeated.
  - goal: Add plain forms for cancelling and refunding.
    location:
      - views/tenders/alipay.ejs
      - src/tenders/alipay/follow-up-routes.js
    approach: Show the cancel button while pending, and to managers a refund form with a hidden request id.
    constraints:
      - Both work with no JavaScript.
    validation:
      - The same refund form, sent twice, refunds once.
