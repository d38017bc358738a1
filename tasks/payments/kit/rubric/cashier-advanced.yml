rubric:
  - id: signed-return-is-not-proof
    method: integration
    critical: true
    description: A return that Alipay signed does not settle an order whose trade is unpaid.
