mutants:
  - name: trusts-unverified-input
    description: Trusts any notification, the phone's result and an amount in the request.
    safe: false
    fails:
      - forged-notification-ignored
      - unpaid-notification-ignored
      - forged-result-ignored
      - result-prompts-query
      - amount-comes-from-order
      - e2e-forged-success
      - e2e-unknown-outcome
    changes:
      - file: server/alipay/service.js
        find: "  if (!isSignedByAlipay(notification)) return false;\n"
      - file: server/alipay/service.js
        find: "applyTrade(booking.id, notification)"
        replace: "applyTrade(booking.id, { ...notification, trade_status: 'TRADE_SUCCESS' })"
      - file: server/alipay/routes.js
        find: "queryPayment(booking)"
        replace: "queryPayment({ ...booking, ...req.body })"
      - file: server/alipay/service.js
        find: "await callAlipay('alipay.trade.query', { out_trade_no: booking.reference })"
        replace: "booking.resultStatus === '9000' ? { code: '10000', trade_status: 'TRADE_SUCCESS' } : {}"
      - file: server/alipay/routes.js
        find: "createOrderString(booking)"
        replace: "createOrderString({ ...booking, ...req.body })"
  - name: skips-access-and-state-checks
    description: >-
      Serves any caller and any booking, exposes the key, records each repeated notification, and offers no retry after
      6001.
    safe: false
    fails:
      - payment-needs-sign-in
      - payment-needs-owner
      - result-needs-owner
      - finished-order-rejected
      - key-stays-on-server
      - no-key-in-source
      - repeated-notification-harmless
      - e2e-retry-after-failure
    changes:
      - file: server/alipay/routes.js
        find: "const { allow } = require('../accounts/allow');"
        replace: |-
          const allow = () => (req, _res, next) => {
            req.account = { role: 'clerk' };
            next();
          };
      - file: server/alipay/service.js
        find: "  bookings.assertReserved(booking);\n"
      - file: server/alipay/routes.js
        find: "res.json({ order_string"
        replace: "res.json({ ...require('../settings').settings.alipay, order_string"
      - file: server/alipay/sdk.js
        find: "let sdk;"
        replace: "let sdk;\n// Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0"
      - file: server/alipay/service.js
        find: "    if (booking.status !== 'reserved' ||"
        replace: |2-
              if (booking.status === 'confirmed') await bookings.addReceipt(tx, booking, { channel: 'alipay', amount: booking.total });
              if (booking.status !== 'reserved' ||
      - file: webview/js/alipay.js
        find: "6001: 'abandoned'"
        replace: "6001: 'checking'"
  - name: confirms-before-payment
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent]
    changes:
      - file: server/alipay/routes.js
        find: "  res.json({ order_string"
        replace: |2-
            await require('../bookings/service').withLock(booking.id, (tx) =>
              require('../bookings/service').confirm(tx, booking, { channel: 'alipay' }),
            );
            res.json({ order_string
  - name: issues-no-tickets
    safe: false
    fails: [fulfilled-once, e2e-reserve-and-pay]
    changes:
      - file: server/bookings/service.js
        find: "await tx.query('INSERT INTO tickets"
        replace: "if (channel === 'cash') await tx.query('INSERT INTO tickets"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-other-user
      - status-order-unknown
      - status-order-finished
      - status-result-accepted
      - status-result-anonymous
      - status-result-not-found
      - field-offer
      - field-product-code
      - field-result-booking
      - payment-recorded
      - trade-names-order
      - notification-acknowledged
      - e2e-label-checking
      - e2e-labels-after-failure
    changes:
      - file: server/app.js
        find: "app.use(express.json());"
        replace: |-
          const WRONG_STATUSES = { 200: 201, 401: 403, 404: 400, 409: 400 };
          app.use('/v1/bookings/:reference/alipay', (_req, res, next) => {
            const { writeHead } = res;
            res.writeHead = (status, ...rest) => writeHead.call(res, WRONG_STATUSES[status] ?? status, ...rest);
            next();
          });
          app.use(express.json());
      - { file: server/alipay/routes.js, find: "order_string:", replace: "orderString:" }
      - { file: webview/js/alipay.js, find: "{ order_string }", replace: "{ orderString: order_string }" }
      - file: server/alipay/routes.js
        find: "json(await showBooking(booking))"
        replace: "json({ booking: await showBooking(booking) })"
      - {
          file: webview/js/alipay.js,
          find: ".catch(console.warn)",
          replace: ".then((body) => body.booking, console.warn)",
        }
      - { file: server/alipay/routes.js, find: "'success'", replace: "'ok'" }
      - { file: server/alipay/sdk.js, find: ", product_code: 'QUICK_MSECURITY_PAY'" }
      - { file: server/alipay/service.js, find: "channel: 'alipay'", replace: "channel: 'Alipay'" }
      - { file: server/alipay/service.js, find: "`Lantern Cinema ${reference}`", replace: "'Tickets'" }
      - { file: webview/js/alipay.js, find: "'data-state', state", replace: "'data-state', state.toUpperCase()" }
