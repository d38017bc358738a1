rubric:
  - id: quit-is-not-final
    method: integration
    critical: true
    description: A payment that the buyer makes after a visit to quit_url still settles the order.
