# For the products in which the application asks Alipay for a QR code or a trade number.
rubric:
  - id: calls-trade-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.query.
  - id: offer-is-reused
    method: integration
    description: A second request while a payment is pending gives the buyer the same thing to pay with.
  - id: forged-offer-ignored
    method: integration
    critical: true
    description: The buyer gets nothing from a response that is signed with another key.
  - id: slow-offer-times-out
    method: integration
    description: A request that outlasts the gateway timeout fails instead of hanging.
