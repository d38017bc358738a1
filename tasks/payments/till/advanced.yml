extends:
  - project.yml
  - ../kit/rubric/advanced.yml
  - ../kit/rubric/pending.yml
  - ../kit/rubric/queries.yml
  - ../kit/rubric/query-timeout.yml
  - ../kit/rubric/cancel.yml
  - ../kit/rubric/cancel-retries.yml
  - ../kit/rubric/timeout.yml
  - ../kit/rubric/partial-refunds.yml
  - mutants/advanced.yml
scenario: advanced
rubric:
  - id: e2e-cancel-then-cash
    method: e2e
    description: A cashier cancels a pending payment on the invoice page, and takes cash.
  - id: e2e-timeout-then-cash
    method: e2e
    description: The customer leaves without paying. After the payment timeout, the cashier takes cash.
  - id: e2e-refund
    method: e2e
    description: A manager makes two partial refunds from the invoice page.
  - id: e2e-label-after-cancel
    method: e2e
    description: The invoice page shows a cancelled payment as failed.
  - id: e2e-unconfirmed-refund
    method: e2e
    description: The page warns of a refund that Alipay has not confirmed, so that the manager does not make another.
