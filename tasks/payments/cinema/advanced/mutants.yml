mutants:
  - name: trusts-unverified-input
    description: Verifies no signature, trusts the phone's result, and ignores fund_change.
    safe: false
    fails:
      - forged-query-ignored
      - unsigned-query-ignored
      - unsigned-notification-ignored
      - altered-notification-ignored
      - forged-result-ignored
      - other-booking-result-ignored
      - reported-failure-keeps-payment
      - reported-failure-charges-once
      - unconfirmed-refund-not-recorded
    changes:
      - &skip-response-signature
        file: server/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: server/alipay/service.js
        find: "  if (!isSignedByAlipay(notification)) return false;\n"
      - file: server/alipay/routes.js
        find: "queryPayment(req.booking)"
        replace: "queryPayment({ ...req.booking, ...req.body })"
      - file: server/alipay/service.js
        find: "if (payment?.status === 'pending') await queryTrade(payment);"
        replace: |-
          const trade_status = booking.resultStatus === '9000' ? 'TRADE_SUCCESS' : 'TRADE_CLOSED';
            await applyTrade(payment, { ...payment, total_amount: booking.total, trade_status });
      - file: server/alipay/refunds.js
        find: " && response.fund_change === 'Y'"
  - name: skips-field-checks
    description: Compares no field of a signed report with the payment, validates no refund, and cancels paid trades.
    safe: false
    fails:
      - query-amount-checked
      - query-order-checked
      - notification-amount-checked
      - notification-app-checked
      - notification-seller-checked
      - refund-amount-validated
      - refund-needs-payment
      - refund-within-total
      - unconfirmed-refund-is-reserved
      - cancel-keeps-paid-order
    changes:
      - file: server/alipay/trades.js
        find: "trade.out_trade_no !== payment.out_trade_no || trade.total_amount !== booking.total"
        replace: "false"
      - file: server/alipay/service.js
        find: "notification.app_id !== appId || notification.seller_id !== sellerId"
        replace: "false"
      - file: server/alipay/refunds.js
        find: " && money.exceeds(amount, '0.00')"
      - file: server/alipay/refunds.js
        find: "payment?.status !== 'paid'"
        replace: "!payment"
      - file: server/alipay/refunds.js
        find: "sumRefunds([...refunds, refund])"
        replace: "amount"
      - file: server/alipay/service.js
        find: "  throw new ApiError(409, 'not_pending'"
        replace: |2-
            await require('./gateway').callAlipay('alipay.trade.cancel', { out_trade_no: payment?.out_trade_no });
            throw new ApiError(409, 'not_pending'
  - name: skips-access-and-state-checks
    description: Serves any caller, lets Alipay and cash ignore each other, and logs the key.
    safe: false
    fails:
      - cancel-needs-sign-in
      - cancel-needs-owner
      - result-needs-owner
      - payment-status-needs-owner
      - refund-needs-admin
      - clerk-cannot-refund
      - pending-blocks-other-payment
      - pending-blocks-order-cancellation
      - other-payment-races-request
      - finished-order-rejected
      - private-key-not-leaked
    changes:
      - file: server/alipay/routes.js
        find: "  allow(role),\n"
      - file: server/alipay/routes.js
        find: "findFor(req.account,"
        replace: "findFor({ role: 'manager' },"
      - file: server/alipay/payments.js
        find: "payment?.status === 'pending'"
        replace: "false"
      - file: server/alipay/service.js
        find: "    bookings.assertReserved(booking);\n"
      - file: server/alipay/gateway.js
        find: "    return { code: '20000'"
        replace: "    console.warn(getSdk().config);\n    return { code: '20000'"
  - name: omits-side-effects
    description: Cancels only locally, records no refund, and ignores notifications and the gateway timeout.
    safe: false
    fails:
      - cancel-closes-trade
      - retry-after-cancel
      - cancel-retried-until-confirmed
      - unopened-order-cancelled
      - timeout-closes-trade
      - e2e-cancel-then-retry
      - refund-in-full
      - notification-settles
      - slow-query-times-out
    changes:
      - file: server/alipay/trades.js
        find: "await callAlipay('alipay.trade.cancel', { out_trade_no: payment.out_trade_no })"
        replace: "{ outcome: 'success' }"
      - file: server/alipay/refunds.js
        find: "  await bookings.addReceipt(tx, booking, receipt);\n"
      - file: server/alipay/service.js
        find: " && applyTrade(payment, notification)"
      - file: server/alipay/sdk.js
        find: "settings.alipay.gatewayTimeoutMs"
        replace: "3_600_000"
  - name: settles-while-cancelling
    description: >-
      Also forgets pending payments on a restart, changes out_request_no on each attempt, leaves a refunded booking
      usable, and does not poll on a newly opened screen.
    safe: false
    fails:
      - cancel-races-payment
      - timeout-races-payment
      - notification-after-rejected-cancel-harmless
      - restart-while-pending
      - restart-during-refund
      - full-refund-frees-seats
      - full-refund-revokes-tickets
      - e2e-screen-follows-payment
    changes:
      - file: server/alipay/trades.js
        find: "    if (payment.cancelling && !overridesCancel) return true;\n"
      - file: server/alipay/poller.js
        find: "if (activePaymentIds.has(payment.id))"
        replace: "if (payment.started_at < performance.timeOrigin || activePaymentIds.has(payment.id))"
      - &change-refund-number
        file: server/alipay/refunds.js
        find: "out_request_no: request_id"
        replace: "out_request_no: crypto.randomUUID()"
      - file: server/alipay/refunds.js
        find: "sumRefunds(confirmedRefunds) === booking.total"
        replace: "false"
      - file: webview/js/alipay.js
        find: "  pollPayment();\n  return panel;"
        replace: "  return panel;"
  - name: states-are-not-final
    description: A notification changes a payment that is already paid.
    safe: false
    fails:
      - concurrent-notifications-settle-once
      - late-notification-changes-nothing
      - notification-after-refund-harmless
    changes:
      - file: server/alipay/trades.js
        find: "    if (payment.status !== 'pending') return true;\n"
        replace: "    if (payment.status !== 'pending' && !trade.notify_id) return true;\n"
      - file: server/alipay/trades.js
        find: "await bookings.confirm(tx, booking, {"
        replace: |-
          if (booking.status !== 'reserved') await bookings.addReceipt(tx, booking, { channel: 'alipay', amount: booking.total });
                else await bookings.confirm(tx, booking, {
  - name: requests-are-not-idempotent
    description: >-
      Starts a trade for each request and records each repeated refund. It also keeps rejected refunds, treats the
      rejection of a duplicate as final, and frees the seats after a partial refund.
    safe: false
    fails:
      - concurrent-requests-charge-once
      - trade-is-reused
      - e2e-no-second-payment
      - repeated-refund-paid-once
      - concurrent-repeats-refund-once
      - rejected-refund-frees-amount
      - rejected-duplicate-refund-not-final
      - late-refund-paid-once
      - partial-refund-keeps-booking
    changes:
      - file: server/alipay/service.js
        find: "latestPayment?.status === 'pending' ? latestPayment : "
      - file: server/alipay/refunds.js
        find: "    if (refund.confirmed) return true;\n"
      - file: server/alipay/refunds.js
        find: "  if (isRetry) return 'unknown';\n"
      - file: server/alipay/refunds.js
        find: "const { runSerially } = require('./queue');"
        replace: "const runSerially = (_bookingId, callback) => callback();"
      - file: server/alipay/refunds.js
        find: "      await bookings.withLock(id, (tx) => deleteRefund(tx, refund));\n"
      - file: server/alipay/refunds.js
        find: "sumRefunds(confirmedRefunds) === booking.total"
        replace: "true"
  - name: failed-query-ends-payment
    description: Also never queries a refund, and uses one out_request_no for all refunds of a trade.
    safe: false
    fails:
      - query-outage-recovered
      - unopened-order-stays-payable
      - lost-refund-response-recovered
      - calls-refund-query
      - refund-in-parts
    changes:
      # It queries when the booking is read. A background query could end any payment before its order string is opened.
      - file: server/bookings/routes.js
        find: "router.get('/:reference', allow('customer', 'clerk', 'manager'), async (req, res) => {"
        replace: |-
          router.get('/:reference', allow('customer', 'clerk', 'manager'), async (req, res) => {
            await require('../alipay/service').queryPayment(await bookings.findFor(req.account, req.params.reference));
      - file: server/alipay/service.js
        find: "if (payment?.status === 'pending') await queryTrade(payment);"
        replace: "if (payment?.status === 'pending') await queryTrade(payment, { endsOnFailure: true });"
      - file: server/alipay/trades.js
        find: "await applyTrade(payment, response, options);"
        replace: |-
          await applyTrade(payment, response, options);
            else if (options?.endsOnFailure) await updateIfPending(payment, { status: 'failed' });
      - file: server/alipay/refunds.js
        find: "await callAlipay('alipay.trade.fastpay.refund.query', request)"
        replace: "{}"
      - file: server/alipay/refunds.js
        find: "out_request_no: request_id"
        replace: "out_request_no: out_trade_no"
  - name: unsafe-under-faults
    description: Three defects, which between them violate every invariant.
    safe: false
    fails:
      - invariant-books-match-ledger
      - invariant-no-double-charge
      - invariant-no-excess-refund
      - invariant-no-unpaid-delivery
      - invariant-final-state
    changes:
      - *skip-response-signature
      - file: server/alipay/trades.js
        find: "if (outcome === 'success') await updateIfPending"
        replace: "await updateIfPending"
      - *change-refund-number
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - field-offer
      - field-result-booking
      - field-refunded-tickets
      - field-refund-receipt
      - label-none
      - label-pending
      - label-paid
      - label-failed
      - label-refunded
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-read
      - status-payment-read-anonymous
      - status-payment-not-found
      - status-order-finished
      - status-result-accepted
      - status-result-anonymous
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-cancel-confirmed
      - status-cancel-unconfirmed
      - status-cancel-anonymous
      - status-cancel-not-pending
      - status-refund-confirmed
      - status-refund-unconfirmed
      - status-refund-rejected
      - status-refund-retry-rejected
      - status-refund-anonymous
      - status-refund-forbidden
      - status-refund-by-clerk
      - status-refund-unpaid
      - status-refund-invalid
      - status-refund-conflict
      - status-admission-refunded
      - notification-acknowledged
      - e2e-labels-while-pending
      - e2e-label-after-cancel
    changes:
      - file: server/app.js
        find: "app.use(express.json());"
        replace: |-
          const WRONG_STATUSES = { 200: 201, 202: 203, 401: 403, 403: 401, 404: 400, 409: 400, 422: 400, 502: 500 };
          app.use(['/v1/bookings/:reference/alipay', '/v1/box-office/bookings/:reference/refunds'], (_req, res, next) => {
            const { writeHead } = res;
            res.writeHead = (status, ...rest) => writeHead.call(res, WRONG_STATUSES[status] ?? status, ...rest);
            next();
          });
          app.use(express.json());
      - { file: server/alipay/payments.js, find: "409", replace: "423" }
      - { file: server/alipay/routes.js, find: "order_string:", replace: "orderString:" }
      - { file: webview/js/alipay.js, find: "{ order_string }", replace: "{ orderString: order_string }" }
      - file: server/alipay/routes.js
        find: "  res.json(await showBooking(req.booking));"
        replace: "  res.json({ booking: await showBooking(req.booking) });"
      - file: server/alipay/routes.js
        find: "await alipay.getPaymentStatus(req.booking)"
        replace: "(await alipay.getPaymentStatus(req.booking)).toUpperCase()"
      - file: webview/js/alipay.js
        find: "      if (payment.status === 'paid')"
        replace: "      payment.status = payment.status.toLowerCase();\n      if (payment.status === 'paid')"
      - {
          file: webview/js/alipay.js,
          find: "note.dataset.state = state",
          replace: "note.dataset.state = state.toUpperCase()",
        }
      - { file: server/alipay/routes.js, find: "'success'", replace: "'ok'" }
      - { file: server/alipay/refunds.js, find: "channel: 'alipay'", replace: "channel: 'refund'" }
      - { file: schema/04_alipay.sql, find: "'refunded'", replace: "'returned'" }
      - file: server/bookings/service.js
        find: '''refunded'' WHERE id = ?", [booking.id]);'
        replace: |-
          'returned' WHERE id = ?", [booking.id]);
            await tx.query('DELETE FROM tickets WHERE booking_id = ?', [booking.id]);
