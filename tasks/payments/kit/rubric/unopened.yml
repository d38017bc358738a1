rubric:
  - id: unopened-order-stays-payable
    method: integration
    critical: true
    description: A signed order that Alipay does not know yet can still be paid, and then settles the order.
  - id: unopened-order-cancelled
    method: integration
    critical: true
    description: A signed order that is cancelled before the buyer opens it cannot charge the buyer twice.
