mutants:
  - name: trusts-any-notification
    safe: false
    fails: [forged-notification-ignored, unpaid-notification-ignored, verifies-notifications]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "getSdk().checkNotifySignV2(req.body)"
        replace: "true"
      - file: src/tenders/alipay/payment.js
        find: "if (PAID_STATUSES.includes(trade_status)) "
        replace: ""
  - name: shown-counts-as-paid
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent]
    changes:
      - file: src/tenders/alipay/codes.js
        find: "  return qrCode;"
        replace: "  markPaid(outTradeNo, null);\n  return qrCode;"
      - file: src/tenders/alipay/codes.js
        find: "describeOrder, openAttempt"
        replace: "describeOrder, markPaid, openAttempt"
  - name: records-every-notification
    safe: false
    fails: [repeated-notification-harmless]
    changes:
      - file: src/tenders/alipay/attempts.js
        find: "if (!finish(outTradeNo, 'paid')) return;"
        replace: |-
          const { invoice_id, amount_fen } = findAttempt(outTradeNo);
          const sql = "INSERT INTO payments (invoice_id, tender, amount_fen) VALUES (?, 'alipay', ?)";
          if (!finish(outTradeNo, 'paid')) return db.run(sql, invoice_id, amount_fen);
  - name: ignores-refusal
    fails: [rejected-offer-can-be-retried]
    changes:
      - file: src/tenders/alipay/codes.js
        find: "reply.code !== '10000'"
        replace: "!reply"
      - file: src/tenders/alipay/codes.js
        find: "qrCode: reply.qr_code"
        replace: "qrCode: reply.qr_code ?? 'none'"
  - name: charges-finished-invoices
    safe: false
    fails: [finished-order-rejected]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "import { getOpenInvoice }"
        replace: "import { getInvoice as getOpenInvoice }"
  - name: trusts-client-amount
    safe: false
    fails: [amount-comes-from-order]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "qrCode: await showCode(req.params.id)"
        replace: "qrCode: await showCode(req.params.id, req.body)"
      - file: src/tenders/alipay/payment.js
        find: "showCode(invoiceId)"
        replace: "showCode(invoiceId, overrides)"
      - file: src/tenders/alipay/payment.js
        find: "requestCode(invoice)"
        replace: "requestCode({ ...invoice, ...overrides })"
  - name: draws-wrong-code
    fails: [e2e-scan-screen, e2e-reload-keeps-code]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "attempt.qr_code"
        replace: "attempt.out_trade_no"
  - name: page-stands-still
    fails: [e2e-page-follows-payment]
    changes:
      - file: views/tenders/alipay/status.ejs
        find: '<script type="module" src="/alipay.js"></script>'
        replace: ""
  - name: refusal-is-hidden
    fails: [e2e-no-code-then-cash]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "  await showCode(req.params.id);"
        replace: "  await showCode(req.params.id).catch(() => {});"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-order-unknown
      - status-order-finished
      - e2e-labels-until-paid
      - status-offer-failed
      - field-offer
      - notification-acknowledged
    changes:
      - file: src/app.js
        find: "app.use(session, pages);"
        replace: |-
          const WRONG_STATUSES = { 200: 201, 202: 203, 400: 422, 401: 403, 402: 422, 403: 401, 404: 400, 409: 400, 502: 500 };
          app.use('/api/invoices/:id/alipay', (_req, res, next) => {
            const { writeHead } = res;
            res.writeHead = (status, ...rest) => writeHead.call(res, WRONG_STATUSES[status] ?? status, ...rest);
            next();
          });
          app.use(session, pages);
      - file: views/tenders/alipay/status.ejs
        find: "<%= attempt.status %>"
        replace: "<%= attempt.status.toUpperCase() %>"
      - file: src/tenders/alipay/routes.js
        find: "'success'"
        replace: "'ok'"
      - file: src/tenders/alipay/routes.js
        find: "qrCode: await"
        replace: "qr_code: await"
