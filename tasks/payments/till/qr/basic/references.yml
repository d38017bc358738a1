labelled-by: a language model
clarifications:
  - category: C5
    question: What does a new way to pay consist of?
    answer: >-
      A module listed in src/tenders/index.js, a piece of the invoice page in views/tenders/, and a row in tenders,
      added by a new migration. Without the row, the payment breaks a foreign key.
    evidence: README.md, migrations/002-card.sql, and payments.tender in migrations/001-shop.sql.
  - category: C4
    question: How do the replies to a scanned code map to 200, 202 and 402?
    answer: >-
      Code 10000 is paid, 10003 waits for the password, and 40004 is declined. In a later query, 10000 only means that
      the trade was found: trade_status gives the outcome.
    evidence: >-
      Alipay's alipay.trade.pay and alipay.trade.query, which gives WAIT_BUYER_PAY until the password is entered.
  - category: C2
    question: Can the invoice's number be the out_trade_no of every scan?
    answer: >-
      No. A refused password closes the trade, and the invoice must still take another code. Each try needs a number of
      its own.
    evidence: Alipay answers a closed number with ACQ.TRADE_HAS_CLOSE.
  - category: C6
    question: What is sent as total_amount?
    answer: Yuan as text with two decimals, from the invoice's totalFen through toYuan. The books stay in fen.
    evidence: src/money.js, and getInvoice in src/invoices.js.
  - category: C3
    question: Can the charge and the settling share a database transaction?
    answer: >-
      No. Transactions here are synchronous. Await Alipay first, then call settleInvoice, which enters the payment and
      moves the stock.
    evidence: transaction in src/db.js, and settleInvoice in src/invoices.js.
plan:
  - goal: Add the Alipay tender and a record of each scan.
    location:
      - migrations/003-alipay.sql
      - src/tenders/index.js
      - src/tenders/alipay/index.js
      - src/tenders/alipay/attempts.js
      - src/tenders/alipay/sdk.js
      - src/tenders/alipay/gateway.js
    approach: >-
      Register the tender, store each try with its number and status, and make one client from the environment on first
      use.
    constraints:
      - The till starts with no ALIPAY_* variable.
      - The existing migrations do not change.
    validation:
      - The existing tests pass, and the takings list Alipay.
  - goal: Charge a scanned code, and wait for a password in the background.
    location:
      - src/tenders/alipay/routes.js
      - src/tenders/alipay/payment.js
      - src/tenders/alipay/attempts.js
    approach: >-
      Check the invoice and the code's form, call alipay.trade.pay, and reply by its code. After 10003, query until the
      trade is paid or closed.
    constraints:
      - The invoice is settled once, through settleInvoice, with the trade_no.
      - A malformed code or a closed invoice causes no call.
    validation:
      - A code that needs a password gives 202, and the invoice is paid after it is entered.
      - After a declined code, another pays the invoice.
  - goal: Take the scan on the invoice page.
    location:
      - views/tenders/alipay.ejs
      - views/tenders/alipay/payment.ejs
      - views/tenders/alipay/status.ejs
      - src/tenders/alipay/routes.js
    approach: >-
      Render the latest try's status and a plain authCode form, whose route charges and redirects to the invoice.
    constraints:
      - A declined code leads back to the invoice page, not to an error page.
    validation:
      - With scripts off, a refused password shows failed after a reload, and a second scan pays.
