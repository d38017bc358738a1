# For applications whose instruction limits the queries that reads cause.
rubric:
  - id: query-interval-respected
    method: integration
    description: Reads of a pending payment cause at most one query in each ALIPAY_POLL_MS.
