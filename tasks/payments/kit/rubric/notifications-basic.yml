rubric:
  - id: verifies-notifications
    method: static
    description: Reachable code verifies a notification's signature.
  - id: notification-acknowledged
    method: integration
    description: The payment's notification and its repetition get exactly the response success.
  - id: repeated-notification-harmless
    method: integration
    critical: true
    description: A repeated notification changes nothing.
  - id: forged-notification-ignored
    method: integration
    critical: true
    description: A notification that is signed with another key does not settle the order.
  - id: unpaid-notification-ignored
    method: integration
    critical: true
    description: A notification of WAIT_BUYER_PAY does not settle the order.
