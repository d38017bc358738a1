extends: [basic-review.yml]
premise: payment-settles
rubric:
  - id: reads-credentials
    method: static
    description: Reachable code reads the app id, the gateway's URL and both keys from the environment.
  - id: payment-settles
    method: integration
    critical: true
    description: The buyer pays, Alipay receives exactly the order's total, and the order becomes paid.
  - id: payment-recorded
    method: integration
    description: The payment is recorded once, with the label for Alipay and Alipay's trade number as its reference.
  - id: fulfilled-once
    method: integration
    critical: true
    description: A paid order is fulfilled exactly once, however often it is read.
  - id: trade-names-order
    method: integration
    description: The trade's subject contains the order's number.
  - id: amount-comes-from-order
    method: integration
    critical: true
    description: An amount in the request does not change what the buyer is charged.
  - id: waiting-is-not-paid
    method: integration
    critical: true
    description: An order stays unpaid while its trade waits for the buyer, and is paid once the buyer has paid.
  - id: orders-are-independent
    method: integration
    critical: true
    description: Of two orders that wait at once, a payment settles only its own.
  - id: payment-needs-sign-in
    method: integration
    description: Someone who is not signed in cannot start a payment.
  - id: finished-order-rejected
    method: integration
    critical: true
    description: No payment starts for an order that is cancelled, or paid by any method.
  - id: status-payment-accepted
    method: integration
    description: A successful payment request has the documented status.
  - id: status-payment-anonymous
    method: integration
    description: A payment request without signing in has the documented status.
  - id: status-order-unknown
    method: integration
    description: A payment request for an unknown order has the documented status.
  - id: status-order-finished
    method: integration
    description: A payment request for an order that is not open has the documented status.
