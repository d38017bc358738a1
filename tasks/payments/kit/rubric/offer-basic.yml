# For the products in which the application asks Alipay for a QR code or a trade number.
extends: [offer-field.yml]
rubric:
  - id: rejected-offer-can-be-retried
    method: integration
    description: When Alipay rejects the request, the buyer gets nothing to pay with, and a later request succeeds.
  - id: status-offer-failed
    method: integration
    description: A request that Alipay rejects has the documented status.
