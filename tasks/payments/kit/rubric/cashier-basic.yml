rubric:
  - id: forged-return-ignored
    method: integration
    critical: true
    description: A visit to return_url that claims success does not settle the order.
