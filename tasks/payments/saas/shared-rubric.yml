# The items that both tasks have.
rubric:
  - id: rejected-renewal-retried
    method: integration
    critical: true
    description: A renewal that Alipay rejects grants nothing, and a later run collects it.
  - id: run-charges-before-responding
    method: integration
    description: >-
      After a rejected renewal, the subscription is past_due, and the next run makes its deduction before it responds.
  - id: status-run-rejected
    method: integration
    description: A billing run whose deduction Alipay rejects has the documented status.
  - id: label-agreement-none
    method: integration
    description: A subscription without an agreement has the documented label, also if the customer declined it.
  - id: label-agreement-signed
    method: integration
    description: A signed agreement has the documented label.
  - id: label-agreement-ended
    method: integration
    description: The agreement of a canceled subscription has the documented label.
