rubric:
  - id: calls-trade-refund
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.refund.
  - id: calls-refund-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.fastpay.refund.query.
  - id: refund-in-full
    method: integration
    critical: true
    description: A full refund returns the money and is recorded.
  - id: refund-needs-admin
    method: integration
    critical: true
    description: Only someone with the right to refund can do so.
  - id: refund-needs-payment
    method: integration
    description: An order that is unpaid, or was paid by another method, cannot be refunded through Alipay.
  - id: status-refund-confirmed
    method: integration
    description: A confirmed refund and its repetition have the documented status.
  - id: status-refund-unconfirmed
    method: integration
    description: A refund of unknown outcome has the documented status.
  - id: status-refund-rejected
    method: integration
    description: A refund that Alipay rejects has the documented status.
  - id: status-refund-anonymous
    method: integration
    description: A refund without signing in has the documented status.
  - id: status-refund-forbidden
    method: integration
    description: A refund without the right to refund has the documented status.
  - id: status-refund-unpaid
    method: integration
    description: A refund of an order that was not paid with Alipay has the documented status.
  - id: concurrent-repeats-refund-once
    method: integration
    critical: true
    description: The same refund, sent three times at once, is made and recorded once.
  - id: lost-refund-response-recovered
    method: integration
    critical: true
    description: A refund whose response is lost is made and recorded once, even if Alipay rejects its repetition.
  - id: unconfirmed-refund-not-recorded
    method: integration
    critical: true
    description: A response with fund_change=N, for a refund that did not happen, is not recorded as a refund.
  - id: rejected-refund-frees-amount
    method: integration
    critical: true
    description: A refund that Alipay rejects is not recorded, and its amount can be refunded later.
  - id: restart-during-refund
    method: integration
    critical: true
    description: A refund that Alipay made as the application was killed is recorded once when it is requested again.
  - id: status-refund-retry-rejected
    method: integration
    description: A refund that was made, and whose repetition Alipay rejects, is not reported as rejected.
