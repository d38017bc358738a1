# The items of both tasks that concern Alipay.
rubric:
  - id: second-request-works
    method: integration
    description: A renter who quits the Alipay app and repeats the request gets an order string that works.
  - id: notification-acknowledged
    method: integration
    description: The freeze's notification and its repetition get exactly the response success.
  - id: forged-notification-ignored
    method: integration
    critical: true
    description: A notification that is unsigned, or signed with another key, does not confirm the booking.
  - id: charges-captured
    method: integration
    critical: true
    description: A return captures the sum of the charges and releases the rest, at Alipay and in the movements.
  - id: settlement-recorded
    method: integration
    description: A return records one capture, with the trade_no of its one trade, and one release.
  - id: capture-within-hold
    method: integration
    critical: true
    description: Charges over the deposit capture all of it, and the excess is the balance due.
  - id: deposit-released
    method: integration
    critical: true
    description: A cancellation, or a return without charges, releases the whole deposit.
  - id: old-hold-released
    method: integration
    critical: true
    description: A deposit that is too old to be cancelled at Alipay is still released.
  - id: label-held
    method: integration
    description: A frozen deposit has the documented label.
  - id: label-settled
    method: integration
    description: A deposit that is captured and released has the documented label.
  - id: status-settlement-confirmed
    method: integration
    description: A return or cancellation whose money has moved has the documented status.
