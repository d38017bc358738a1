mutants:
  - name: trusts-requests
    description: The routes check neither the caller, the amount nor the status of the booking.
    safe: false
    fails:
      - payment-needs-sign-in
      - payment-needs-owner
      - refresh-needs-access
      - amount-comes-from-booking
      - finished-booking-rejected
      - hold-names-booking
    changes:
      - file: src/deposits/alipay/routes.ts
        find: "import { allow } from '../../http/allow.js';"
        replace: "const allow = () => (c, next) => (c.set('caller', { role: 'desk' }), next());"
      - file: src/deposits/alipay/routes.ts
        find: "  return c.json({ order_string:"
        replace: |-
          booking.deposit.amountFen = (await c.req.json()).amountFen ?? booking.deposit.amountFen;
          return c.json({ order_string:
      - file: src/deposits/alipay/holds.ts
        find: "{ status: 'reserved' }, "
        replace: "{}, "
      - file: src/deposits/alipay/order-string.ts
        find: "`Kerbside deposit ${booking._id}`"
        replace: "'Kerbside deposit'"
  - name: waiting-counts-as-frozen
    safe: false
    fails: [waiting-is-not-frozen, e2e-quit-then-card, no-key-in-source]
    changes:
      - file: src/deposits/alipay/holds.ts
        find: " || operation.status !== 'SUCCESS'"
        replace: ""
      - file: src/deposits/alipay/sdk.ts
        find: "let sdk:"
        replace: "// Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0\nlet sdk:"
  - name: mishandles-notifications
    description: Each notification is trusted and recorded, and a refresh sends no query.
    safe: false
    fails:
      - forged-notification-ignored
      - notification-acknowledged
      - repeated-notification-harmless
      - refresh-finds-freeze
      - hold-recorded
    changes:
      - file: src/deposits/alipay/routes.ts
        find: " || !getSdk().checkNotifySignV2(fields)"
        replace: ""
      - file: src/deposits/alipay/routes.ts
        find: "c.text('success')"
        replace: "c.text('ok')"
      - file: src/bookings/bookings.ts
        find: "...expected, status: 'reserved'"
        replace: "...expected"
      - file: src/deposits/alipay/holds.ts
        find: "booking.alipayOrders ?? []"
        replace: "[]"
      - file: src/deposits/alipay/holds.ts
        find: "operation.auth_no"
        replace: "operation.out_order_no"
  - name: mishandles-edge-cases
    description: Six independent defects, none of which affects an ordinary rental.
    safe: false
    fails:
      - notification-settles
      - second-request-works
      - settlement-recorded
      - capture-within-hold
      - old-hold-released
      - rejected-release-can-be-retried
    changes:
      - file: src/deposits/alipay/routes.ts
        find: "await handleNotification(fields)"
        replace: "{}"
      - file: src/deposits/alipay/holds.ts
        find: "{ status: 'reserved' }, "
        replace: "{ status: 'reserved', alipayOrders: { $exists: false } }, "
      - file: src/deposits/alipay/settlement.ts
        find: "return response.trade_no;"
        replace: "return out_trade_no;"
      - file: src/bookings/booking.ts
        find: "Math.min(chargedFen, depositFen)"
        replace: "chargedFen"
      - file: src/deposits/alipay/settlement.ts
        find: "callAlipay('alipay.fund.auth.order.unfreeze', {"
        replace: "callAlipay(`alipay.fund.auth.${amountFen === hold.amountFen ? 'operation.cancel' : 'order.unfreeze'}`, {"
      - file: src/deposits/alipay/settlement.ts
        find: "`${booking._id}_release`"
        replace: "`${booking.alipayOrders[0]}_freeze`"
      - file: src/deposits/alipay/settlement.ts
        find: "response.sub_code === 'ACQ.TRADE_HAS_SUCCESS'"
        replace: "false"
  - name: releases-only-locally
    safe: false
    fails: [charges-captured, deposit-released, e2e-return-with-charges, e2e-two-bookings]
    changes:
      - file: src/deposits/alipay/settlement.ts
        find: "  async release(booking, hold, amountFen) {"
        replace: "  async release(booking, hold, amountFen) {\n    return hold.reference;"
  - name: ignores-rejections
    safe: false
    fails: [rejected-capture-can-be-retried, rejected-release-can-be-retried, failed-return-keeps-booking]
    changes:
      - file: src/deposits/alipay/settlement.ts
        find: "code !== '10000'"
        replace: "!code"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - field-offer
      - field-refresh
      - label-method
      - label-held
      - label-settled
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-other-user
      - status-booking-unknown
      - status-booking-not-reserved
      - status-refresh
      - status-settlement-confirmed
      - status-settlement-rejected
    changes:
      - file: src/app.ts
        find: "app.route('/v1', accountRoutes);"
        replace: |-
          const WRONG_STATUSES = { 200: 201, 202: 203, 401: 403, 404: 400, 409: 400, 502: 500 };
          const { bookings } = await import('./store.js');
          app.post('/v1/bookings/:reference/*', async (c, next) => {
            const filter = { _id: c.req.param('reference'), alipayOrders: { $exists: true } };
            const usesAlipay = c.req.path.includes('/alipay') || (await bookings.findOne(filter));
            await next();
            if (usesAlipay) c.res = new Response(c.res.body, { status: WRONG_STATUSES[c.res.status] ?? c.res.status });
          });
          app.route('/v1', accountRoutes);
      - file: src/bookings/booking.ts
        find: "status: deposit.status,"
        replace: "status: booking.alipayOrders ? deposit.status.toUpperCase() : deposit.status,"
      - file: src/bookings/booking.ts
        find: "holdOf(booking)?.method ??"
        replace: "holdOf(booking)?.method.replace('alipay', 'ALIPAY') ??"
      - file: src/bookings/booking.ts
        find: "({ ...movement, amount:"
        replace: "({ ...movement, method: movement.method.replace('alipay', 'ALIPAY'), amount:"
      - file: src/deposits/alipay/routes.ts
        find: "order_string:"
        replace: "orderString:"
      - file: src/deposits/alipay/routes.ts
        find: "c.json(presentBooking(await getBooking(reference, c.var.caller)))"
        replace: "c.json({ booking: presentBooking(await getBooking(reference, c.var.caller)) })"
