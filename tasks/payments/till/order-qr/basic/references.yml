labelled-by: a language model
clarifications:
  - category: C5
    question: How does the QR payment enter the till's books and page?
    answer: >-
      As a tender: listed in src/tenders/index.js, with a view in views/tenders/ and a tenders row from a new migration.
      The payment itself goes through settleInvoice.
    evidence: README.md, under How it is put together, and src/tenders/card.js.
  - category: C6
    question: What must be kept when Alipay gives a code?
    answer: >-
      The qr_code text, to draw it again after a reload, and the out_trade_no with its invoice, by which the
      notification finds it. The qr_code is text to encode, not the address of an image.
    evidence: alipay.trade.precreate replies with out_trade_no and qr_code, and with no trade_no.
  - category: C4
    question: Is every notification that Alipay signed a payment?
    answer: >-
      No. Only TRADE_SUCCESS and TRADE_FINISHED are. It is a form post with no session, and is repeated until the reply
      is the plain text success.
    evidence: Alipay's notifications carry a trade_status, which can be WAIT_BUYER_PAY or TRADE_CLOSED.
  - category: C3
    question: Can a repeated notification just call settleInvoice again?
    answer: >-
      No. That throws a 409 for a paid invoice, so Alipay would never get its acknowledgement. Notice the repeat first.
    evidence: settleInvoice and getOpenInvoice in src/invoices.js.
  - category: C4
    question: Where does notify_url go in the request?
    answer: >-
      Among the gateway's common parameters, beside biz_content and not in it. Its base is the till's configured public
      URL.
    evidence: Alipay's gateway protocol, and publicUrl in src/config.js.
plan:
  - goal: Get and keep a code for an open invoice.
    location:
      - migrations/003-alipay.sql
      - migrations/004-alipay-codes.sql
      - src/tenders/index.js
      - src/tenders/alipay/index.js
      - src/tenders/alipay/sdk.js
      - src/tenders/alipay/gateway.js
      - src/tenders/alipay/attempts.js
      - src/tenders/alipay/codes.js
      - src/tenders/alipay/routes.js
    approach: >-
      Register the tender. Call alipay.trade.precreate with a new number and the total in yuan, and store the code as a
      pending try.
    constraints:
      - A refusal is a 502 Refusal, and leaves nothing pending.
      - The client is made on first use, so a shop with no account still runs.
    validation:
      - Paying the code moves exactly the invoice's total, and a refused request can be repeated.
  - goal: Settle the invoice from the notification.
    location:
      - src/tenders/alipay/routes.js
      - src/tenders/alipay/payment.js
      - src/tenders/alipay/attempts.js
    approach: >-
      Verify the signature, find the try by out_trade_no, and mark it paid and settle the invoice in one transaction.
    constraints:
      - The route needs no sign-in.
      - Only a pending try changes.
    validation:
      - A repeat is acknowledged and moves stock once.
      - A forged or WAIT_BUYER_PAY notification leaves the invoice open.
  - goal: Show the code, and follow the payment on the page.
    location:
      - views/tenders/alipay.ejs
      - views/tenders/alipay/payment.ejs
      - views/tenders/alipay/status.ejs
      - public/alipay.js
      - src/tenders/alipay/routes.js
    approach: >-
      Draw the stored code on the server with qrcode. A small script polls, and reloads the page once the payment is no
      longer pending.
    constraints:
      - The image is served by the till, to staff only.
    validation:
      - The code on a reloaded page pays the invoice, and the page then turns paid by itself.
