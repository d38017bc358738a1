labelled-by: a language model
clarifications:
  - category: C6
    question: Can the booking's reference remain the out_trade_no?
    answer: >-
      No. A cancelled number can never be paid, and the customer may pay again after a failure. Each payment needs a
      stored number of its own.
    evidence: createOrderString in server/alipay/service.js signs the reference. Alipay rejects a closed number.
  - category: C3
    question: Where must cash and cancelling check for a pending payment?
    answer: >-
      Inside withLock, where a payment must also be opened. The calls to Alipay stay outside it, so the state is read
      again afterwards.
    evidence: README.md, under Conventions, and takeCash in server/box-office/service.js.
  - category: C2
    question: Does a notification of payment confirm a booking whose cancellation has already been sent?
    answer: >-
      No. The cancellation returns the money, which would leave tickets that nobody paid for. That a cancellation has
      started must be stored before it is sent.
    evidence: alipay.trade.cancel reverses a paid trade as well as closing an unpaid one.
  - category: C2
    question: What decides a payment whose cancellation Alipay rejects?
    answer: >-
      A query that is sent after the rejection, while no other cancellation is in transit. A notification may be older
      than an earlier attempt that returned the money. If the trade is still open, the cancellation is repeated.
    evidence: Alipay rejects the cancellation of a payment that is over 24 hours old.
  - category: C4
    question: Does fund_change=N mean that the refund failed?
    answer: >-
      No. A repeat of a refund that was made also has N. The refund query decides, and only by refund_status
      REFUND_SUCCESS: it returns 10000 for a refund that never happened too.
    evidence: Alipay's alipay.trade.refund and alipay.trade.fastpay.refund.query, which go by out_request_no.
  - category: C6
    question: What does the status refunded need from the schema and from admission?
    answer: >-
      A new schema file must widen the status ENUM. Admission never looks at the booking's status, so it needs a check
      of its own. Seats are freed by deleting their taken_seats rows.
    evidence: schema/03_bookings.sql, admit in server/box-office/service.js, and freeSeats.
plan:
  - goal: Record each payment, and block other payment methods while it is pending.
    location:
      - schema/04_alipay.sql
      - server/alipay/payments.js
      - server/alipay/service.js
      - server/alipay/routes.js
      - server/bookings/service.js
      - server/box-office/service.js
    approach: >-
      Under the booking's lock, reuse the pending payment or add one. Reject cash and cancelling under the same lock,
      and serve the latest status.
    constraints:
      - The existing schema files do not change.
    validation:
      - Concurrent order requests give one payable trade, and cash then gets 409.
  - goal: Settle only on verified reports.
    location:
      - server/alipay/gateway.js
      - server/alipay/sdk.js
      - server/alipay/trades.js
      - server/alipay/service.js
      - server/settings.js
    approach: >-
      Verify responses and classify them as success, rejected or unknown. Pass queries and notifications to one function
      that matches number and amount, and confirms once.
    constraints:
      - A timeout, code 20000 or ACQ.SYSTEM_ERROR ends no payment.
      - A notification's app_id and seller_id are checked too.
    validation:
      - A forged query response, or a notification for another amount, leaves the booking reserved.
  - goal: Poll, time out and cancel pending payments.
    location:
      - server/alipay/poller.js
      - server/alipay/queue.js
      - server/alipay/trades.js
      - server/alipay/routes.js
      - server/main.js
    approach: >-
      Read the pending rows at each poll. Query each, and send alipay.trade.cancel for those that are being cancelled or
      have timed out, until Alipay confirms it or a query after a rejection shows the trade paid or closed.
    constraints:
      - An order that Alipay does not know yet stays pending.
      - No transaction is open during a call, and a booking's cancellations are sent one at a time.
    validation:
      - A payment made while the service was down is found after a restart.
      - A cancelled order string cannot be paid, even if it was never opened.
  - goal: Let managers refund in parts.
    location:
      - server/alipay/refunds.js
      - server/alipay/routes.js
      - server/bookings/service.js
      - server/box-office/service.js
    approach: >-
      Reserve the amount under the lock, send request_id as out_request_no, and add a negative receipt once confirmed.
      At the full total, mark the booking refunded and free its seats.
    constraints:
      - An unknown outcome keeps the amount reserved, and a booking's refunds are sent one at a time.
      - The rejection of a retry frees nothing, because the earlier attempt can still take effect.
      - Sums use server/lib/money.js.
    validation:
      - A repeated request refunds once, and the last fen frees the seats and revokes the tickets.
  - goal: Make the screen poll the payment's status.
    location:
      - webview/js/alipay.js
    approach: >-
      Read the payment's status on opening and while it is pending, combine it with the phone's last outcome for the
      note, and add the cancel button.
    constraints:
      - Polling does not replace a note of abandoned or error while the payment is pending.
    validation:
      - A screen reopened on a pending payment reaches the tickets with no notification.
