labelled-by: a language model
clarifications:
  - category: C6
    question: In what unit are the deposit and the charges when they are sent to Alipay?
    answer: >-
      They are whole fen in the booking, and Alipay takes yuan as text with two decimals. Convert only at the call, with
      the existing helper.
    evidence: README.md, under Conventions, and toYuan in src/money.ts.
  - category: C5
    question: Where does Alipay join return and cancel?
    answer: >-
      As one more DepositMethod under src/deposits/, listed in methods.ts. The closing code already splits the deposit,
      skips zero amounts and records the movements.
    evidence: README.md, under Conventions, and settle in src/bookings/closing.ts.
  - category: C3
    question: What keeps a notification and a refresh that come together from recording two holds?
    answer: >-
      There are no transactions, so both must confirm through holdDeposit, whose one update applies only to a booking
      that is still reserved.
    evidence: holdDeposit and change in src/bookings/bookings.ts.
  - category: C4
    question: How is a freeze named in a query, and which response means frozen?
    answer: >-
      By both its out_order_no and its out_request_no, so both must be known later. Code 10000 only says that the query
      worked: the operation's status must be SUCCESS.
    evidence: >-
      Alipay's alipay.fund.auth.operation.detail.query needs an order and an operation, and also succeeds for a hold
      that awaits consent.
  - category: C4
    question: What does Alipay post when the money is frozen, and what does it expect back?
    answer: >-
      A URL-encoded form, not JSON, with the notify_type fund_auth_freeze. It repeats it until the response is 200 with
      the plain text success. Other types reach the same URL and confirm nothing.
    evidence: Alipay also sends fund_auth_unfreeze to the freeze's notify_url.
plan:
  - goal: Sign a freeze for a reserved booking's deposit.
    location:
      - src/settings.ts
      - src/deposits/alipay/sdk.ts
      - src/deposits/alipay/order-string.ts
      - src/deposits/alipay/holds.ts
      - src/deposits/alipay/routes.ts
      - src/bookings/booking.ts
      - src/store.ts
      - src/app.ts
    approach: >-
      Create the client from the settings on first use. Give each request an order number, keep it in the booking's
      document, and sign it with the stored deposit.
    constraints:
      - Only src/settings.ts reads the environment, and the server starts with no Alipay account.
      - The route uses allow and getBooking, so another renter's booking is 404.
    validation:
      - Consenting to the order string freezes exactly the deposit, whatever the request's body says.
  - goal: Confirm the booking once Alipay has frozen the money.
    location:
      - src/deposits/alipay/holds.ts
      - src/deposits/alipay/routes.ts
      - src/deposits/alipay/gateway.ts
    approach: >-
      Verify notifications, and on refresh query the booking's orders. Pass a successful freeze from either to
      holdDeposit with its auth_no.
    constraints:
      - What the phone app sends with a refresh is not used.
      - A repeated notification is acknowledged and adds no movement.
    validation:
      - With the notification lost, a refresh confirms the booking once.
      - A forged notification leaves it reserved.
  - goal: Capture the charges and release the rest at Alipay.
    location:
      - src/deposits/alipay/settlement.ts
      - src/deposits/methods.ts
    approach: >-
      Register a DepositMethod whose capture is alipay.trade.pay with PREAUTH_PAY and the auth_no, and whose release is
      an unfreeze with a remark. Derive both numbers from the booking, and query a capture that is already paid.
    constraints:
      - A rejection is thrown as a 502 Problem before the booking is closed.
      - Card deposits settle as before.
    validation:
      - Returns with no charges, some, and more than the deposit each leave nothing frozen.
      - After a rejected capture or release the booking is on_road, and a second return settles it with one capture.
