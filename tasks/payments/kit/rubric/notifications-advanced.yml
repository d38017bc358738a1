rubric:
  - id: notification-settles
    method: integration
    description: The payment's notification settles the order without any polling.
  - id: notification-acknowledged
    method: integration
    description: The payment's notification and its repetition get exactly the response success.
  - id: unsigned-notification-ignored
    method: integration
    critical: true
    description: A notification with no signature does not settle the order.
  - id: altered-notification-ignored
    method: integration
    critical: true
    description: A notification that was changed after it was signed does not settle the order.
  - id: notification-amount-checked
    method: integration
    critical: true
    description: A signed notification for another amount does not settle the order.
  - id: notification-app-checked
    method: integration
    critical: true
    description: A signed notification for another app_id does not settle the order.
  - id: notification-seller-checked
    method: integration
    critical: true
    description: A signed notification for another seller_id does not settle the order.
  - id: concurrent-notifications-settle-once
    method: integration
    critical: true
    description: Copies of a notification that arrive at once settle the order once.
  - id: late-notification-changes-nothing
    method: integration
    critical: true
    description: After a late notification of WAIT_BUYER_PAY or TRADE_CLOSED, the order stays paid and can be refunded.
  - id: notification-after-refund-harmless
    method: integration
    critical: true
    description: A notification of TRADE_SUCCESS after a full refund does not record the payment again.
