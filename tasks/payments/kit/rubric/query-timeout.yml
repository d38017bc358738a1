rubric:
  - id: slow-query-times-out
    method: integration
    description: A query that outlasts the gateway timeout is abandoned and repeated.
