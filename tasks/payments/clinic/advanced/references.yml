labelled-by: a language model
clarifications:
  - category: C4
    question: Which call closes a pending payment?
    answer: >-
      An unopened URL needs alipay.trade.cancel. A close is rejected for a trade that does not exist yet, and the URL
      would stay payable.
    evidence: The instruction's table of calls, on close, cancel and ACQ.TRADE_NOT_EXIST.
  - category: C2
    question: May a notification confirm the appointment while its payment is being cancelled?
    answer: >-
      No. The cancel gives that money back. The cancellation must be stored before the call, so that other requests see
      it, though the API still says pending.
    evidence: >-
      alipay.trade.cancel returns the money of a paid trade, and README.md says that each request has its own process.
  - category: C3
    question: What do the return and quit handlers do wrong today?
    answer: >-
      The return marks the payment paid on a signed query, which has no trade_status. The quit deletes the pending row,
      so a later payment finds nothing.
    evidence: handleReturn and handleQuit in src/Http/Checkout.php.
  - category: C3
    question: Can the desk call Alipay inside Appointments::locked?
    answer: >-
      It should not, as other requests wait for that lock. Close the payment first, then check under the lock that no
      payment is open, since the patient may have started another.
    evidence: README.md, under Conventions, and locked in src/Appointments.php.
  - category: C5
    question: What frees the slot and texts the patient on a refund?
    answer: >-
      Appointments::release does both, for the status that it is given. The status column is an ENUM, which a new
      migration must widen to refunded.
    evidence: release in src/Appointments.php, and migrations/001_clinic.sql.
plan:
  - goal: Call the gateway, and verify its responses.
    location:
      - src/Alipay/Gateway.php
      - src/Alipay/GatewayResponse.php
    approach: >-
      Send signed requests with curl and the timeout. Check the signature over the raw inner object, and distinguish
      success, rejection and unknown.
    constraints:
      - Failures go to error_log, with no key.
    validation:
      - A response that is late or not signed by Alipay changes nothing, and the read still succeeds.
  - goal: Track one open payment, and settle it on a verified report.
    location:
      - migrations/003_alipay_cancels_and_refunds.sql
      - src/Alipay/Payment.php
      - src/Alipay/Payments.php
      - src/Http/Checkout.php
      - src/Http/Api.php
      - src/Http/Pages.php
      - templates/appointment.php
      - public/poll-appointment.js
    approach: >-
      Reuse the open payment's number, and query on a read when the stored interval has passed. Apply queries and
      notifications in one locked function, and show the state in the JSON and on the page.
    constraints:
      - Return and quit only redirect.
      - App, seller, number and amount must match, and only a pending payment moves.
    validation:
      - With the notification lost, the page turns confirmed by itself.
      - A signed return for an unpaid trade confirms nothing.
  - goal: Close the payment before the desk takes the fee or the patient cancels.
    location:
      - src/Alipay/Payments.php
      - src/Desk.php
      - src/Http/Api.php
      - src/Http/Pages.php
    approach: >-
      Query, mark the payment as being cancelled, and cancel it. Do the work under the lock only if no payment is open.
    constraints:
      - The API and the page take the same path.
      - An unconfirmed cancel is 503, with the appointment still booked.
      - When Alipay no longer accepts the cancellation of a payment, a query settles it.
    validation:
      - After a cancellation, an unopened URL cannot be paid.
      - A patient who pays during the cancellation ends up having paid once.
  - goal: Refund the fee once.
    location:
      - src/Alipay/Refunds.php
      - src/Http/Refunding.php
      - config/routes.php
      - templates/appointment.php
    approach: >-
      Send the same out_request_no on every attempt, and fall back on the refund query. Once confirmed, write the
      negative receipt and release the appointment under the lock.
    constraints:
      - Only reception can refund.
      - A rejection is 502 only if the refund query finds no refund.
      - The original receipt is not changed.
    validation:
      - >-
        Concurrent requests enter one refund and free the slot, and a late notification does not bring the appointment
        back.
