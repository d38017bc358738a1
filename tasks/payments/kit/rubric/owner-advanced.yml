rubric:
  - id: cancel-needs-owner
    method: integration
    description: A user cannot cancel another user's payment.
