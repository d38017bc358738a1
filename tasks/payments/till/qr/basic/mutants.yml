mutants:
  - name: waiting-counts-as-paid
    safe: false
    fails: [waiting-is-not-paid, orders-are-independent, e2e-password, e2e-no-password-then-rescan]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "reply.code === '10000'"
        replace: "reply.code.startsWith('1')"
  - name: declined-counts-as-paid
    safe: false
    fails: [declined-code-can-be-retried, e2e-declined-then-cash]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "(reply.sub_code)) markFailed(out_trade_no);"
        replace: "(reply.sub_code)) markPaid(out_trade_no, null);"
  - name: any-code-is-sent
    fails: [malformed-code-rejected]
    changes:
      - file: src/tenders/alipay/routes.js
        find: '/^(2[5-9]|30)\d{14,22}$/'
        replace: "/./"
  - name: charges-finished-invoices
    safe: false
    fails: [finished-order-rejected]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "import { getOpenInvoice }"
        replace: "import { getInvoice as getOpenInvoice }"
  - name: trusts-client-amount
    safe: false
    fails: [amount-comes-from-order]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "{ params, body: { authCode } }"
        replace: "{ params, body: { authCode, amountFen } }"
      - file: src/tenders/alipay/routes.js
        find: "charge(invoice, authCode)"
        replace: "charge({ ...invoice, totalFen: amountFen ?? invoice.totalFen }, authCode)"
  - name: form-goes-nowhere
    fails: [e2e-scan]
    changes:
      - file: views/tenders/alipay/payment.ejs
        find: 'action="/invoices/'
        replace: 'action="/sales/'
  - name: unknown-counts-as-failed
    safe: false
    fails: [unknown-charge-recovered]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "reply.code.startsWith('4')"
        replace: "reply.code !== '10003'"
  - name: success-is-201
    safe: true
    fails: [status-payment-accepted]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "paid: 200"
        replace: "paid: 201"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-order-unknown
      - status-order-finished
      - e2e-labels-until-paid
      - status-payment-waiting
      - status-payment-unknown
      - status-payment-in-progress
      - status-code-declined
      - status-code-malformed
      - e2e-label-after-decline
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
