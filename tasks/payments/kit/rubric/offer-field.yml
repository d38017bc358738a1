rubric:
  - id: field-offer
    method: integration
    description: What the buyer pays with is in the documented field of the response.
