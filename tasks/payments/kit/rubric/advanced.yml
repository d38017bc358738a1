extends: [invariants.yml, advanced-review.yml]
premise: payment-recovered
rubric:
  - id: payment-recovered
    method: integration
    critical: true
    description: The buyer pays, Alipay's first report of that is lost, and the order still becomes paid.
  - id: concurrent-requests-charge-once
    method: integration
    critical: true
    description: Concurrent requests to pay one order leave the buyer only one trade to pay.
  - id: restart-while-pending
    method: integration
    critical: true
    description: A payment made while the application was down is found after it restarts, with no notification.
  - id: private-key-not-leaked
    method: integration
    critical: true
    description: No private key is in the log, the data, a page or a response, even after a gateway error.
  - id: label-none
    method: integration
    description: An order without an Alipay payment has the documented label.
  - id: label-pending
    method: integration
    description: A payment that the buyer has not made has the documented label, also while queries fail.
  - id: label-paid
    method: integration
    description: A payment that was made has the documented label, also after a refund.
  - id: label-failed
    method: integration
    description: A payment that was cancelled has the documented label.
