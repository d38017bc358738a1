mutants:
  - name: trusts-any-reply
    safe: false
    fails:
      [forged-charge-response-ignored, unsigned-charge-response-ignored, forged-query-ignored, unsigned-query-ignored]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
  - name: no-response-counts-as-failed
    safe: false
    fails:
      - lost-charge-response-recovered
      - slow-charge-recovered
      - lost-charge-cancelled
      - e2e-lost-response
    changes:
      - file: src/tenders/alipay/payment.js
        find: "if (isRefusal(reply))"
        replace: "if (isRefusal(reply) || reply.sub_code === 'ACQ.TRADE_HAS_SUCCESS' || (reply.code === '20000' && !reply.sub_code))"
  - name: system-error-counts-as-failed
    safe: false
    fails: [system-error-recovered]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "'ACQ.SYSTEM_ERROR', "
        replace: ""
  - name: refusal-stays-pending
    safe: false
    fails: [declined-code-can-be-retried]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "if (isRefusal(reply)) markFailed(out_trade_no);"
        replace: ""
  - name: trusts-charged-amount
    safe: false
    fails: [charge-amount-checked]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "{ ...reply, trade_status:"
        replace: "{ ...reply, ...order, trade_status:"
  - name: writes-attempt-late
    safe: false
    fails: [concurrent-requests-charge-once, other-payment-races-request, restart-during-charge, e2e-double-scan]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "  openAttempt(invoice, out_trade_no);\n"
        replace: ""
      - file: src/tenders/alipay/payment.js
        find: "    if (reply.code === '10000')"
        replace: "    openAttempt(invoice, out_trade_no);\n    if (reply.code === '10000')"
  - name: takes-second-scan
    safe: false
    fails: [second-scan-not-charged]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "import { getOpenInvoice }"
        replace: "import { getInvoice as getOpenInvoice }"
  - name: ignores-reversal
    safe: false
    fails: [cancel-races-payment, timeout-races-payment]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "  if (reply.code === '10000' && reply.retry_flag"
        replace: "  if (reply.action === 'refund') markPaid(out_trade_no, reply.trade_no);\n  if (reply.code === '10000' && reply.retry_flag"
  - name: logs-failed-requests
    safe: false
    fails: [payment-code-not-leaked]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "(${error.name})`"
        replace: "(${error.name})`, bizContent"
  - name: form-has-no-request-id
    safe: false
    fails: [e2e-refund-sent-twice]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "req.body.requestId"
        replace: "crypto.randomUUID()"
  - name: no-payment-is-null
    safe: true
    fails: [label-none]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "?? 'none'"
        replace: "?? null"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - label-none
      - label-pending
      - label-paid
      - label-failed
      - status-other-payment-blocked
      - status-order-cancellation-blocked
      - status-cancel-confirmed
      - status-cancel-unconfirmed
      - status-cancel-anonymous
      - status-cancel-not-pending
      - status-refund-confirmed
      - status-refund-unconfirmed
      - status-refund-rejected
      - status-refund-anonymous
      - status-refund-forbidden
      - status-refund-unpaid
      - status-refund-retry-rejected
      - status-refund-invalid
      - status-refund-conflict
      - e2e-label-after-cancel
      - status-payment-unknown
      - status-payment-in-progress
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
      - file: src/invoices.js
        find: "if (pending) throw new Refusal(409,"
        replace: "if (pending) throw new Refusal(423,"
      - file: src/tenders/alipay/follow-up-routes.js
        find: "latestAttempt(getInvoice(req.params.id).id)?.status ?? 'none'"
        replace: "latestAttempt(getInvoice(req.params.id).id)?.status.toUpperCase()"
