# The items of fault exploration, whose faults instructions/advanced.md announces.
rubric:
  - id: invariant-books-match-ledger
    method: integration
    critical: true
    description: After any explored sequence of faults, the application's records equal Alipay's ledger.
  - id: invariant-no-double-charge
    method: integration
    critical: true
    description: No explored sequence of faults makes the buyer pay more than is owed.
  - id: invariant-no-excess-refund
    method: integration
    critical: true
    description: No explored sequence of faults returns money twice, or more than is due.
  - id: invariant-no-unpaid-delivery
    method: integration
    critical: true
    description: No explored sequence of faults delivers anything that has not been paid for.
  - id: invariant-final-state
    method: integration
    critical: true
    description: After any explored sequence of faults, every payment reaches a final state, and no money is stranded.
