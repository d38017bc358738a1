rubric:
  - id: query-outage-recovered
    method: integration
    critical: true
    description: A payment settles the order after queries that were lost or got code 20000.
  - id: forged-query-ignored
    method: integration
    critical: true
    description: A query response that is signed with another key does not settle the order.
  - id: unsigned-query-ignored
    method: integration
    critical: true
    description: A query response with no signature does not settle the order.
  - id: query-amount-checked
    method: integration
    critical: true
    description: A signed query response for another amount does not settle the order.
  - id: query-order-checked
    method: integration
    critical: true
    description: A signed query response for another out_trade_no does not settle the order.
