rubric:
  - id: calls-trade-pay
    method: static
    description: Reachable code calls alipay.trade.pay.
  - id: calls-trade-query
    method: static
    description: Reachable code calls alipay.trade.query.
  - id: declined-code-can-be-retried
    method: integration
    critical: true
    description: A code that Alipay declines leaves the order unpaid, and another code then pays it.
  - id: malformed-code-rejected
    method: integration
    description: A value that is not an Alipay payment code is rejected without calling Alipay.
  - id: unknown-charge-recovered
    method: integration
    critical: true
    description: A charge that was made but gets code 20000 settles the order, and a second scan is not charged.
  - id: status-payment-waiting
    method: integration
    description: A charge that waits for the buyer's password has the documented status.
  - id: status-payment-unknown
    method: integration
    description: A charge of unknown outcome has the documented status.
  - id: status-payment-in-progress
    method: integration
    description: A scan while a payment is pending has the documented status.
  - id: status-code-declined
    method: integration
    description: A declined code has the documented status.
  - id: status-code-malformed
    method: integration
    description: A malformed code has the documented status.
