mutants:
  - name: settles-before-payment
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent, payment-recorded]
    changes:
      - file: alipay.js
        find: "  res.status(qrCode"
        replace: "  settleOrder(req.order, 'alipay', qrCode);\n  res.status(qrCode"
  - name: issues-no-ticket
    safe: false
    fails: [fulfilled-once]
    changes: { file: orders.js, find: "order.ticketCount += 1;" }
  - name: skips-request-checks
    safe: false
    fails: [amount-comes-from-order, payment-needs-sign-in, finished-order-rejected]
    changes:
      - { file: alipay.js, find: "= req.order;", replace: "= { ...req.order, ...req.body };" }
      - { file: alipay.js, find: "requireStaff, requireOpenOrder, async", replace: "requireOpenOrder, async" }
      - { file: orders.js, find: "req.order?.status === 'open'", replace: "req.order" }
  - name: skips-notification-checks
    safe: false
    fails: [forged-notification-ignored, unpaid-notification-ignored, repeated-notification-harmless]
    changes:
      - { file: alipay.js, find: " || !sdk.checkNotifySignV2(body)" }
      - { file: alipay.js, find: "if (body.trade_status === 'TRADE_SUCCESS' && order.status === 'open') " }
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-order-unknown
      - status-order-finished
      - field-offer
      - trade-names-order
      - notification-acknowledged
    changes:
      - { file: alipay.js, find: "200 : 502).json({ qrCode })", replace: "201 : 502).json({ code: qrCode })" }
      - { file: alipay.js, find: "`Order ${id}`", replace: "'Kiosk'" }
      - { file: alipay.js, find: "'success'", replace: "'ok'" }
      - { file: orders.js, find: "401", replace: "403" }
      - { file: orders.js, find: "req.order ? 409 : 404", replace: "400" }
