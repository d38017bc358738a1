labelled-by: a language model
clarifications:
  - category: C3
    question: How can one return win and survive a crash, with no transactions?
    answer: >-
      Store the new status and the charges by one conditional update before any money moves. The present code calls
      Alipay first and writes afterwards.
    evidence: close in src/bookings/closing.ts, and change in README.md, under Conventions.
  - category: C4
    question: What makes a second attempt of a capture or a release harmless?
    answer: >-
      Sending the same out_trade_no or out_request_no each time. The present numbers contain the time, so Alipay treats
      every attempt as a new movement.
    evidence: Date.now() in src/deposits/alipay/settlement.ts. Alipay moves nothing for a repeated number.
  - category: C4
    question: Is ACQ.TRADE_HAS_SUCCESS on a capture a failure?
    answer: No. An earlier attempt succeeded. Query the trade for its trade_no, and record the capture.
    evidence: Alipay returns that sub_code for a repeated out_trade_no that is paid.
  - category: C2
    question: May a report of a freeze confirm a booking after its cancel has been sent?
    answer: >-
      No. The cancel also unfreezes a hold that has just had consent, so the booking would be confirmed with no deposit.
      Mark the deposit as abandoned before the call. If Alipay rejects it with ILLEGAL_STATUS, only a new query's
      order_status shows whether the money is still frozen.
    evidence: alipay.fund.auth.operation.cancel responds with the action close or unfreeze.
  - category: C3
    question: Does the present gateway code check who signed a response?
    answer: >-
      No. alipay-sdk's exec verifies a response only with validateSign, and it throws on a timeout or a bad signature.
      Both must end as an unknown outcome.
    evidence: src/deposits/alipay/gateway.ts calls exec without validateSign.
plan:
  - goal: Classify each call as success, rejection or unknown.
    location:
      - src/deposits/alipay/gateway.ts
      - src/settings.ts
    approach: >-
      Make every call with the gateway timeout and signature checking, and count a success only if it has the expected
      number and amount.
    constraints:
      - Code 20000, system errors and untrusted responses are unknown.
      - Failures are logged with the method and no key.
    validation:
      - A forged or mismatched query response leaves the deposit pending.
  - goal: Keep one pending hold for a booking, which can be abandoned.
    location:
      - src/deposits/alipay/holds.ts
      - src/deposits/alipay/routes.ts
      - src/deposits/card.ts
      - src/bookings/booking.ts
      - src/store.ts
    approach: >-
      Move the deposit from none to pending by a conditional update, and sign that same order for later requests. Match
      each report against it. To abandon, mark it, cancel at Alipay, and go back to none on confirmation.
    constraints:
      - A card deposit needs the status none in its update's filter.
      - A report of an earlier, abandoned order does not confirm the next one.
    validation:
      - Concurrent requests let the renter freeze one deposit.
      - An abandoned order string, even unopened, freezes nothing.
  - goal: Close the booking first, and settle it by steps that can be repeated.
    location:
      - src/bookings/closing.ts
      - src/bookings/routes.ts
      - src/deposits/method.ts
      - src/deposits/alipay/settlement.ts
    approach: >-
      Store the charges and the status settling, then capture and release under numbers derived from the booking. Record
      each movement when confirmed, and respond 202 while one is not.
    constraints:
      - The release waits for the capture.
      - Each kind of movement is recorded once, even by concurrent attempts.
    validation:
      - A capture whose response is lost is made once, and recorded with its trade_no.
      - Of concurrent returns, only the first one's charges are captured.
  - goal: Finish pending and settling deposits with no further request.
    location:
      - src/deposits/poller.ts
      - src/deposits/alipay/holds.ts
      - src/server.ts
    approach: At each poll, read the unfinished deposits from MongoDB, and query, abandon or settle each.
    constraints:
      - One slow or failing booking stops neither the others nor the process.
    validation:
      - A server killed in the middle of a capture settles the deposit once after it restarts.
