mutants:
  - name: skips-signature-checks
    safe: false
    fails:
      - forged-query-ignored
      - unsigned-query-ignored
      - forged-capture-ignored
      - forged-release-ignored
      - forged-notification-ignored
      - cancel-retried-until-confirmed
      - notification-acknowledged
    changes:
      - file: src/deposits/alipay/gateway.ts
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: src/deposits/alipay/routes.ts
        find: " || !getSdk().checkNotifySignV2(fields)"
        replace: ""
      - file: src/deposits/alipay/routes.ts
        find: "c.text('success')"
        replace: "c.text('ok')"
  - name: skips-field-checks
    safe: false
    fails:
      - query-amount-checked
      - query-order-checked
      - notification-app-checked
      - notification-amount-checked
      - stale-notification-ignored
      - capture-response-checked
      - release-response-checked
    changes:
      - file: src/deposits/alipay/gateway.ts
        find: "fields[name] === value"
        replace: "name !== value"
      - file: src/deposits/alipay/holds.ts
        find: "{ 'alipay.orderNo': fields.out_order_no }"
        replace: "{ _id: fields.out_order_no.split('_')[0] }"
      - file: src/deposits/alipay/holds.ts
        find: " && fields.app_id === settings.alipay.appId"
        replace: ""
  - name: updates-unconditionally
    description: No update checks the state of the booking.
    safe: false
    fails:
      - concurrent-requests-freeze-once
      - pending-blocks-other-payment
      - pending-blocks-order-cancellation
      - other-payment-races-request
      - concurrent-returns-settle-once
      - cancel-excludes-pick-up
    changes:
      - file: src/deposits/alipay/holds.ts
        find: "{ status: 'reserved', 'deposit.status': 'none' },"
        replace: "{},"
      - file: src/deposits/card.ts
        find: ", { 'deposit.status': 'none' }"
        replace: ""
      - file: src/bookings/closing.ts
        find: "{ ...from, 'deposit.status': isHeld ? 'held' : 'none' }"
        replace: "{}"
      - file: src/bookings/bookings.ts
        find: "{ status: 'confirmed' }, { $set"
        replace: "{}, { $set"
  - name: applies-every-notification
    description: Any notification of a current order confirms its booking, in any state.
    safe: false
    fails:
      - notification-status-checked
      - concurrent-notifications-settle-once
      - late-notification-changes-nothing
      - abandon-races-consent
      - timeout-races-payment
    changes:
      - file: src/deposits/alipay/holds.ts
        find: "await applyFreezeReport(booking, booking.alipay.orderNo, fields, NOT_ABANDONED);"
        replace: "await holdDeposit(booking, 'alipay', fields.auth_no);"
      - file: src/bookings/bookings.ts
        find: "...expected, status: 'reserved'"
        replace: "...expected"
  - name: mishandles-pending-deposits
    description: Seven independent defects, none of which affects an ordinary rental.
    safe: false
    fails:
      - query-outage-recovered
      - unopened-order-stays-payable
      - expired-hold-frees-booking
      - timeout-closes-trade
      - restart-while-pending
      - second-request-works
      - private-key-not-leaked
      - abandon-needs-access
    changes:
      - file: src/deposits/alipay/holds.ts
        find: "  if (result.outcome === 'success') await applyFreezeReport("
        replace: |2-
            const update = { $inc: { missCount: Number(result.outcome === 'rejected') } };
            const { missCount } = await change(booking, {}, update);
            if (result.outcome === 'unknown' || missCount >= 3) await clearPendingDeposit(booking, orderNo);
            if (result.outcome === 'success') await applyFreezeReport(
      - file: src/deposits/alipay/holds.ts
        find: "report.status === 'CLOSED' || report.order_status === 'CLOSED'"
        replace: "false"
      - file: src/deposits/alipay/holds.ts
        find: "Date.now() - startedAt.getTime() > settings.alipay.paymentTimeoutMs"
        replace: "false"
      - file: src/deposits/poller.ts
        find: "if (activeBookingIds.has(booking._id))"
        replace: "if (activeBookingIds.has(booking._id) || booking.alipay?.startedAt < performance.timeOrigin)"
      - file: src/deposits/alipay/holds.ts
        find: "if (!pendingBooking?.alipay)"
        replace: "if (pendingBooking?.alipay.orderNo !== orderNo)"
      - file: src/deposits/alipay/gateway.ts
        find: "(${(error as Error).name})"
        replace: "with ${JSON.stringify(settings.alipay)}"
      - file: src/deposits/alipay/routes.ts
        find: "/abandon', allow('renter', 'desk'),"
        replace: "/abandon', (c, next) => (c.set('caller', { role: 'desk' }), next()),"
  - name: abandons-only-locally
    safe: false
    fails: [abandon-closes-hold, late-abandon-recovered, e2e-abandon-then-card, e2e-abandon-then-retry]
    changes:
      - file: src/deposits/alipay/holds.ts
        find: "await callAlipay('alipay.fund.auth.operation.cancel', request, { out_order_no: orderNo })"
        replace: "{ outcome: 'success' }"
  - name: misuses-cancellation
    description: A cancellation releases held deposits, and its rejection is taken to mean that the money is still frozen.
    safe: false
    fails: [abandon-keeps-held-deposit, released-hold-not-confirmed, old-hold-released]
    changes:
      - file: src/deposits/alipay/holds.ts
        find: "  if (!isPending) return 'not-pending';\n"
        replace: ""
      - file: src/deposits/alipay/holds.ts
        find: "await queryHold(booking, orderNo, {});"
        replace: "await change(booking, {}, { $set: { 'alipay.isAbandoned': false } });"
      - file: src/deposits/alipay/holds.ts
        find: " || report.order_status === 'CLOSED'"
        replace: ""
      - file: src/deposits/alipay/settlement.ts
        find: "'alipay.fund.auth.order.unfreeze', request, { ...unfreeze, status: 'SUCCESS' }"
        replace: "'alipay.fund.auth.operation.cancel', { ...request, out_request_no: `${booking.alipay.orderNo}_freeze` }"
  - name: new-number-for-each-attempt
    safe: false
    fails:
      - unconfirmed-capture-made-once
      - slow-capture-made-once
      - restart-during-capture
      - unconfirmed-release-made-once
      - restart-during-release
    changes:
      - file: src/deposits/alipay/settlement.ts
        find: "_capture`"
        replace: "_${randomUUID().slice(0, 8)}`"
      - file: src/deposits/alipay/settlement.ts
        find: "_release`"
        replace: "_${randomUUID().slice(0, 8)}`"
      - file: src/deposits/alipay/settlement.ts
        find: "import { toYuan }"
        replace: "import { randomUUID } from 'node:crypto';\nimport { toYuan }"
  - name: never-retries-settlement
    description: A settlement has one attempt, without a timeout, and its capture is recorded with another reference.
    safe: false
    fails:
      - failed-capture-retried
      - failed-release-retried
      - failed-return-closes-booking
      - e2e-network-outage
      - gateway-timeout-applies
      - settlement-recorded
    changes:
      - file: src/deposits/poller.ts
        find: "['pending', 'settling']"
        replace: "['pending']"
      - file: src/deposits/alipay/gateway.ts
        find: "settings.alipay.gatewayTimeoutMs"
        replace: "3_600_000"
      - file: src/deposits/alipay/settlement.ts
        find: "'success') return result.fields.trade_no;"
        replace: "'success') return trade.out_trade_no;"
  - name: settles-only-locally
    description: A release is not sent to Alipay, and a capture is not limited to the deposit.
    safe: false
    fails: [charges-captured, deposit-released, capture-within-hold]
    changes:
      - file: src/deposits/alipay/settlement.ts
        find: "await callAlipay('alipay.fund.auth.order.unfreeze', request, { ...unfreeze, status: 'SUCCESS' })"
        replace: "{ outcome: 'success' }"
      - file: src/bookings/booking.ts
        find: "Math.min(chargedFen, depositFen)"
        replace: "chargedFen"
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
      - file: src/deposits/alipay/gateway.ts
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: src/deposits/alipay/settlement.ts
        find: "_capture`"
        replace: "_${Date.now()}`"
      - file: src/deposits/alipay/settlement.ts
        find: "    // Whatever the reason"
        replace: |-
          if (result.outcome === 'rejected') await alipay.release(booking, hold, hold.amountFen);
          // Whatever the reason
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - label-none
      - label-pending
      - label-held
      - label-settling
      - label-settled
      - status-payment-repeated
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-abandon-confirmed
      - status-abandon-unconfirmed
      - status-abandon-anonymous
      - status-abandon-other-user
      - status-abandon-not-pending
      - status-settlement-confirmed
      - status-settlement-unconfirmed
      - status-booking-closed
    changes:
      - file: src/app.ts
        find: "app.route('/v1', accountRoutes);"
        replace: |-
          const WRONG_STATUSES = { 200: 201, 202: 203, 401: 403, 404: 400, 409: 400, 502: 500 };
          const { bookings } = await import('./store.js');
          app.post('/v1/bookings/:reference/*', async (c, next) => {
            const filter = { _id: c.req.param('reference'), alipay: { $exists: true } };
            const usesAlipay = c.req.path.includes('/alipay') || (await bookings.findOne(filter));
            await next();
            if (usesAlipay) c.res = new Response(c.res.body, { status: WRONG_STATUSES[c.res.status] ?? c.res.status });
          });
          app.route('/v1', accountRoutes);
      - file: src/bookings/booking.ts
        find: "status: deposit.status,"
        replace: "status: booking.alipay ? deposit.status.toUpperCase() : deposit.status,"
