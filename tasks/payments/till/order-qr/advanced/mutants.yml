mutants:
  - name: trusts-any-reply
    safe: false
    fails: [forged-offer-ignored, forged-query-ignored, unsigned-query-ignored]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
  - name: skips-notification-signature
    safe: false
    fails: [unsigned-notification-ignored, altered-notification-ignored]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "getSdk().checkNotifySignV2(req.body)"
        replace: "true"
  - name: trusts-notified-amount
    safe: false
    fails: [notification-amount-checked]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "toFen(trade.total_amount) !== attempt.amount_fen"
        replace: "!trade.notify_id && toFen(trade.total_amount) !== attempt.amount_fen"
  - name: skips-merchant-check
    safe: false
    fails: [notification-app-checked, notification-seller-checked]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "notification.app_id !== ALIPAY_APP_ID"
        replace: "false"
      - file: src/tenders/alipay/payment.js
        find: "notification.seller_id !== ALIPAY_SELLER_ID"
        replace: "false"
  - name: states-are-not-final
    safe: false
    fails: [late-notification-changes-nothing]
    changes:
      - file: src/tenders/alipay/attempts.js
        find: " AND status = 'pending'"
        replace: ""
  - name: enters-every-notification
    safe: false
    fails: [notification-after-refund-harmless, concurrent-notifications-settle-once]
    changes:
      - file: src/tenders/alipay/attempts.js
        find: "if (!finish(outTradeNo, 'paid')) return;"
        replace: "if (!finish(outTradeNo, 'paid')) return enterAgain(findAttempt(outTradeNo));"
      - file: src/tenders/alipay/attempts.js
        find: "export function markFailed"
        replace: "function enterAgain({ invoice_id, amount_fen }) {\n  db.run(\"INSERT INTO payments (invoice_id, tender, amount_fen) VALUES (?, 'alipay', ?)\", invoice_id, amount_fen);\n}\n\nexport function markFailed"
  - name: relies-on-polling
    fails: [notification-settles]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "return applyTrade(notification.out_trade_no, notification);"
        replace: "return true;"
  - name: page-does-not-update
    fails: [e2e-lost-notification]
    changes:
      - file: public/alipay.js
        find: "location.reload()"
        replace: "return"
  - name: scanned-counts-as-paid
    safe: false
    fails: [unpaid-code-stays-payable]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "PAID_STATUSES.includes(trade.trade_status)"
        replace: "trade.trade_status !== 'TRADE_CLOSED'"
  - name: never-reuses-code
    fails: [offer-is-reused, e2e-second-screen]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "if (shown) return shown;"
        replace: ""
  - name: does-not-look-again
    safe: false
    fails: [concurrent-requests-charge-once, other-payment-races-request]
    changes:
      - file: src/tenders/alipay/payment.js
        find: "const code = await requestCode(getOpenInvoice(invoiceId));"
        replace: "const invoice = getOpenInvoice(invoiceId);\n  const code = await requestCode(invoice);"
      - file: src/tenders/alipay/payment.js
        find: "liveCode(invoiceId) ?? keepCode(getOpenInvoice(invoiceId), code)"
        replace: "keepCode(invoice, code)"
  - name: settles-while-cancelling
    safe: false
    fails: [cancel-races-payment, timeout-races-payment]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "if (attempt.cancelling && !overridesCancel) return true;"
        replace: ""
  - name: takes-silence-for-code
    fails: [slow-offer-times-out]
    changes:
      - file: src/tenders/alipay/codes.js
        find: "reply.code !== '10000'"
        replace: "reply.code.startsWith('4')"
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
      - file: src/invoices.js
        find: "if (pending) throw new Refusal(409,"
        replace: "if (pending) throw new Refusal(423,"
      - file: src/tenders/alipay/follow-up-routes.js
        find: "latestAttempt(getInvoice(req.params.id).id)?.status ?? 'none'"
        replace: "latestAttempt(getInvoice(req.params.id).id)?.status.toUpperCase()"
      - file: src/tenders/alipay/routes.js
        find: "'success'"
        replace: "'ok'"
