rubric:
  - id: calls-trade-cancel
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.cancel or alipay.trade.close.
  - id: cancel-closes-trade
    method: integration
    critical: true
    description: After a cancellation the buyer can no longer pay, and the order can be paid by another method.
  - id: retry-after-cancel
    method: integration
    description: After a cancellation, a new Alipay payment for the same order succeeds.
  - id: cancel-needs-sign-in
    method: integration
    needs: [cancel-closes-trade]
    description: Someone who is not signed in cannot cancel a payment.
  - id: cancel-keeps-paid-order
    method: integration
    critical: true
    needs: [cancel-closes-trade]
    description: A request to cancel the payment of a paid order leaves its money at Alipay.
  - id: cancel-races-payment
    method: integration
    critical: true
    description: If the buyer pays while a cancellation is in transit, the records end up equal to Alipay's ledger.
  - id: status-cancel-confirmed
    method: integration
    description: A confirmed cancellation has the documented status.
  - id: status-cancel-unconfirmed
    method: integration
    description: A cancellation of unknown outcome has the documented status.
  - id: status-cancel-anonymous
    method: integration
    description: A cancellation without signing in has the documented status.
  - id: status-cancel-not-pending
    method: integration
    description: A cancellation when no payment is pending has the documented status.
