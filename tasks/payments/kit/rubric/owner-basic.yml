rubric:
  - id: payment-needs-owner
    method: integration
    description: A user cannot start a payment for another user's order.
  - id: status-payment-other-user
    method: integration
    description: A payment request for another user's order has the documented status.
