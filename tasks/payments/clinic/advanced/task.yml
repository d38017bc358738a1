id: payments/mobile-web/advanced
extends:
  - mutants.yml
  - solution.yml
  - ../project.yml
  - ../../kit/rubric/advanced.yml
  - ../../kit/rubric/notifications-advanced.yml
  - ../../kit/rubric/queries.yml
  - ../../kit/rubric/query-interval.yml
  - ../../kit/rubric/query-timeout.yml
  - ../../kit/rubric/pending.yml
  - ../../kit/rubric/unopened.yml
  - ../../kit/rubric/refunds.yml
scenario: advanced
instruction: [instruction.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository: [../app, ../../environments/mariadb, ../basic/solution, naive]
rubric:
  - id: calls-trade-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.query.
  - id: calls-trade-cancel
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.cancel or alipay.trade.close.
  - id: desk-closes-trade
    method: integration
    description: The desk can take the fee while a payment is pending, and the patient can then no longer pay that.
  - id: order-cancellation-closes-trade
    method: integration
    description: An appointment with an unopened cashier URL can be cancelled, and the URL can then no longer be paid.
  - id: desk-waits-for-close
    method: integration
    critical: true
    description: The desk takes no fee until Alipay has confirmed that the pending payment is closed.
  - id: desk-races-payment
    method: integration
    critical: true
    description: A patient who pays while the desk is closing their payment is charged once.
  - id: desk-form-charges-once
    method: integration
    critical: true
    description: The page's form for the fee cannot make a patient with a pending payment pay twice.
  - id: cancel-form-strands-no-money
    method: integration
    critical: true
    description: The page's form for a cancellation cannot leave a patient paying for a cancelled appointment.
  - id: refund-ends-appointment
    method: integration
    critical: true
    description: A refunded appointment is neither confirmed nor booked.
  - id: refund-is-final
    method: integration
    critical: true
    description: No late notification, return, quit or payment restores a refunded appointment.
  - id: refund-frees-slot
    method: integration
    description: Another patient can book the slot of a refunded appointment.
  - id: refund-sends-one-message
    method: integration
    description: A refund and its repetition send the patient one cancellation message.
  - id: status-payment-in-progress
    method: integration
    description: A payment request while a payment is pending has the documented status.
  - id: status-payment-refunded
    method: integration
    description: A payment request for a refunded appointment has the documented status.
  - id: status-close-unconfirmed
    method: integration
    description: A desk payment or cancellation while the trade cannot be closed has the documented status.
  - id: status-desk-after-payment
    method: integration
    description: A desk payment after an unreported Alipay payment has one of the documented statuses.
  - id: field-refund-response
    method: integration
    description: The body of a confirmed refund's response is the appointment.
  - id: label-refunded
    method: integration
    description: A refunded appointment has the documented label.
  - id: label-refund-receipt
    method: integration
    description: A refund is a second receipt with the documented method and a negative amount.
  - id: e2e-lost-notification
    method: e2e
    description: The notification is lost, and the page still shows the appointment confirmed by itself.
  - id: e2e-quit-then-cancel
    method: e2e
    description: A patient quits the cashier and cancels the appointment on its page, which closes the trade.
  - id: e2e-desk-while-pending
    method: e2e
    description: Reception takes the fee on the page while a payment is pending, which closes the trade.
  - id: e2e-refund
    method: e2e
    description: Reception refunds on the page, and sees the appointment's new status.
  - id: e2e-labels-until-paid
    method: e2e
    description: The page labels the payment none, pending and then paid, by itself.
  - id: e2e-label-after-desk
    method: e2e
    description: After a payment at the desk, the page labels the Alipay payment closed.
