rubric:
  - id: pending-blocks-other-payment
    method: integration
    critical: true
    description: An order cannot be paid by another method while the buyer can still pay with Alipay.
  - id: pending-blocks-order-cancellation
    method: integration
    critical: true
    description: An order cannot be cancelled while the buyer can still pay with Alipay.
  - id: other-payment-races-request
    method: integration
    critical: true
    description: Another payment, made while the request to Alipay is in transit, cannot make the buyer pay twice.
  - id: status-other-payment-blocked
    method: integration
    description: Paying by another method while a payment is pending has the documented status.
  - id: status-order-cancellation-blocked
    method: integration
    description: Cancelling the order while a payment is pending has the documented status.
