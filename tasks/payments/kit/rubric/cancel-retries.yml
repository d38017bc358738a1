rubric:
  - id: cancel-retried-until-confirmed
    method: integration
    critical: true
    description: A cancellation of unknown outcome keeps the order locked, and is repeated until Alipay confirms it.
