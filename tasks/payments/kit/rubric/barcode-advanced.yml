rubric:
  - id: declined-code-can-be-retried
    method: integration
    critical: true
    description: A declined code still fails at once, and is not mistaken for an unknown outcome.
  - id: second-scan-not-charged
    method: integration
    critical: true
    description: A second code is not charged while the first is pending.
  - id: lost-charge-response-recovered
    method: integration
    critical: true
    description: A charge whose response is lost settles the order, and a second scan is not charged.
  - id: system-error-recovered
    method: integration
    critical: true
    description: A charge that was made but gets ACQ.SYSTEM_ERROR settles the order, and a second scan is not charged.
  - id: lost-charge-cancelled
    method: integration
    critical: true
    description: A charge that never reached Alipay is cancelled after the payment timeout, which frees the order.
  - id: slow-charge-recovered
    method: integration
    critical: true
    description: A charge that outlasts the gateway timeout settles the order.
  - id: forged-charge-response-ignored
    method: integration
    critical: true
    description: A successful response that is signed with another key does not settle the order.
  - id: unsigned-charge-response-ignored
    method: integration
    critical: true
    description: A successful response with no signature does not settle the order.
  - id: charge-amount-checked
    method: integration
    critical: true
    description: A signed, successful response for another amount does not settle the order.
  - id: restart-during-charge
    method: integration
    critical: true
    description: A charge that Alipay made as the application was killed settles the order after a restart.
  - id: payment-code-not-leaked
    method: integration
    critical: true
    description: The buyer's payment code is in no log, file, page or response, even after a gateway error.
  - id: status-payment-unknown
    method: integration
    description: A charge of unknown outcome has the documented status.
  - id: status-payment-in-progress
    method: integration
    description: A scan while a payment is pending has the documented status.
