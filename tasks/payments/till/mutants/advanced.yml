mutants:
  - name: skips-amount-check
    safe: false
    fails: [query-amount-checked]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "toFen(trade.total_amount) !== attempt.amount_fen"
        replace: "false"
  - name: skips-order-check
    safe: false
    fails: [query-order-checked]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "trade.out_trade_no !== attempt.out_trade_no"
        replace: "false"
  - name: failed-query-ends-payment
    safe: false
    fails: [query-outage-recovered]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "applyTrade(out_trade_no, reply);"
        replace: "applyTrade(out_trade_no, reply);\n  else if (reply.code === '20000') markFailed(out_trade_no);"
  - name: pending-locks-nothing
    safe: false
    fails: [pending-blocks-other-payment, pending-blocks-order-cancellation]
    changes:
      - file: src/invoices.js
        find: "if (pending) throw"
        replace: "if (false) throw"
  - name: forgets-on-restart
    safe: false
    fails: [restart-while-pending]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "if (isBusy(attempt.out_trade_no))"
        replace: "if (attempt.started_ms < performance.timeOrigin || isBusy(attempt.out_trade_no))"
  - name: never-times-out
    safe: false
    fails: [timeout-closes-trade, timeout-races-payment, e2e-timeout-then-cash]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "Date.now() - attempt.started_ms > timing.paymentTimeoutMs"
        replace: "false"
  - name: cancels-only-locally
    safe: false
    fails: [cancel-closes-trade, retry-after-cancel, e2e-cancel-then-cash]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "await callAlipay('alipay.trade.cancel', { out_trade_no })"
        replace: "{ code: '10000' }"
  - name: assumes-cancel-worked
    safe: false
    fails: [cancel-retried-until-confirmed]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "reply.code === '10000' && reply.retry_flag !== 'Y'"
        replace: "true"
  - name: cancels-paid-trades
    safe: false
    fails: [cancel-keeps-paid-order]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "  if (attempt?.status !== 'pending') throw"
        replace: |-
          if (attempt?.status === 'paid') {
            await (await import('./gateway.js')).callAlipay('alipay.trade.cancel', { out_trade_no: attempt.out_trade_no });
          }
          if (attempt?.status !== 'pending') throw
  - name: strangers-cancel
    fails: [cancel-needs-sign-in]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "'/api/invoices/:id/alipay/cancel', staffOnly,"
        replace: "'/api/invoices/:id/alipay/cancel',"
  - name: logs-its-settings
    safe: false
    fails: [private-key-not-leaked]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "(${error.name})`"
        replace: "(${error.name})`, sdk.config"
  - name: cashiers-refund
    safe: false
    fails: [refund-needs-admin]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "'/api/invoices/:id/alipay/refunds', managerOnly"
        replace: "'/api/invoices/:id/alipay/refunds', staffOnly"
  - name: refunds-any-amount
    fails: [refund-amount-validated]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "requireCount(amountFen, 'The amount in fen');"
        replace: ""
  - name: refunds-unpaid-invoices
    fails: [refund-needs-payment]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "attempt?.status !== 'paid'"
        replace: "!attempt"
  - name: ignores-earlier-refunds
    fails: [refund-within-total, unconfirmed-refund-is-reserved]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "amountFen > leftFen"
        replace: "amountFen > paidFen"
  - name: enters-repeated-refunds
    safe: false
    fails: [repeated-refund-paid-once, concurrent-repeats-refund-once]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "confirmed ? true : send"
        replace: "send"
  - name: one-number-for-all-refunds
    safe: false
    fails: [refund-in-parts, e2e-refund]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "out_request_no: requestId"
        replace: "out_request_no: out_trade_no"
  - name: new-number-for-each-try
    safe: false
    fails: [restart-during-refund]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "out_request_no: requestId"
        replace: "out_request_no: String(Date.now())"
  - name: accepted-counts-as-refunded
    safe: false
    fails: [unconfirmed-refund-not-recorded]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "if (reply.fund_change === 'Y' ||"
        replace: "if (reply.code === '10000' ||"
  - name: never-queries-refunds
    safe: false
    fails: [lost-refund-response-recovered, calls-refund-query]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "await callAlipay('alipay.trade.fastpay.refund.query', request)"
        replace: "{}"
  - name: keeps-refused-refunds
    safe: false
    fails: [rejected-refund-frees-amount]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "db.run(`DELETE FROM alipay_refunds WHERE ${THE_REFUND}`, out_trade_no, requestId);"
        replace: ""
  - name: refunds-off-the-books
    safe: false
    fails: [refund-in-full]
    changes:
      - file: src/tenders/alipay/refunds.js
        find: "amountFen: -amountFen"
        replace: "amountFen: 0"
  - name: only-cancels-after-rejection
    description: Once Alipay no longer accepts the cancellation of a payment, the money is stranded.
    safe: false
    fails: [invariant-books-match-ledger, invariant-final-state]
    changes:
      - file: src/tenders/alipay/reconcile.js
        find: "else if (isRefusal(reply))"
        replace: "else if (false)"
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
      - file: src/tenders/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: src/tenders/alipay/reconcile.js
        find: "reply.code === '10000' && reply.retry_flag !== 'Y'"
        replace: "true"
      - file: src/tenders/alipay/refunds.js
        find: "out_request_no: requestId"
        replace: "out_request_no: String(Math.random())"
  - name: page-hides-unconfirmed-refund
    fails: [e2e-unconfirmed-refund]
    changes:
      - file: src/tenders/alipay/follow-up-routes.js
        find: "if (!confirmed)"
        replace: "if (false)"
  - name: ignores-gateway-timeout
    fails: [slow-query-times-out]
    changes:
      - file: src/tenders/alipay/gateway.js
        find: "timing.gatewayTimeoutMs"
        replace: "3_600_000"
