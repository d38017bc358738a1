id: payments/merchant-initiated/advanced
extends:
  - mutants.yml
  - solution.yml
  - ../project.yml
  - ../../kit/rubric/invariants.yml
  - ../../kit/rubric/advanced-review.yml
  - ../../kit/rubric/queries.yml
  - ../../kit/rubric/offer-field.yml
  - ../shared-rubric.yml
scenario: advanced
premise: payment-recovered
instruction: [instruction.md, ../../kit/instructions/advanced.md, ../instructions/common.md]
repository: [../app, ../basic/solution, naive]
rubric:
  - id: calls-trade-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.query.
  - id: calls-agreement-query
    method: static
    needs: [premise]
    description: Reachable code calls alipay.user.agreement.query.
  - id: reads-gateway-timeout
    method: static
    needs: [premise]
    description: Reachable code reads the gateway timeout from the environment.
  - id: payment-recovered
    method: integration
    critical: true
    description: The customer pays the first invoice, its notification is lost, and the period is still granted.
  - id: repeated-orders-charge-once
    method: integration
    critical: true
    description: Of the order strings for one invoice, requested concurrently or in sequence, only one can be paid.
  - id: unopened-order-stays-payable
    method: integration
    critical: true
    description: An order string that Alipay does not know yet can still be paid, and then grants the period.
  - id: finished-trade-recovered
    method: integration
    critical: true
    description: A first payment that a query reports as TRADE_FINISHED grants the period.
  - id: expired-order-replaced
    method: integration
    description: After an order has expired, the customer gets an order string that can be paid.
  - id: pending-charge-blocks-nothing-else
    method: integration
    description: A pending order blocks neither credit nor canceling, and a pending renewal does not block canceling.
  - id: late-payment-becomes-credit
    method: integration
    critical: true
    description: A first payment for an invoice that is paid or void becomes credit once, and changes nothing else.
  - id: restart-while-pending
    method: integration
    critical: true
    description: A first payment made while the application was down is found after it restarts, with no notification.
  - id: private-key-not-leaked
    method: integration
    critical: true
    description: No private key is in the log, the data, a page or a response, even after a gateway error.
  - id: notifications-suffice
    method: integration
    description: The notifications record the payment and the signing while queries fail.
  - id: notification-acknowledged
    method: integration
    description: The payment's notification and its repetition get exactly the response success.
  - id: forged-notification-ignored
    method: integration
    critical: true
    description: A notification that is signed with another key does not pay the invoice.
  - id: unsigned-notification-ignored
    method: integration
    critical: true
    description: A notification with no signature does not pay the invoice.
  - id: altered-notification-ignored
    method: integration
    critical: true
    description: A notification that was changed after it was signed does not pay the invoice.
  - id: notification-amount-checked
    method: integration
    critical: true
    description: A signed notification for another amount does not pay the invoice.
  - id: notification-app-checked
    method: integration
    critical: true
    description: A signed notification for another app_id does not pay the invoice.
  - id: notification-seller-checked
    method: integration
    critical: true
    description: A signed notification for another seller_id does not pay the invoice.
  - id: notification-order-checked
    method: integration
    critical: true
    description: A signed notification for another out_trade_no does not pay the invoice.
  - id: concurrent-notifications-settle-once
    method: integration
    critical: true
    description: Copies of a notification that arrive at once record the payment once.
  - id: late-notification-changes-nothing
    method: integration
    critical: true
    description: After a late notification of WAIT_BUYER_PAY or TRADE_CLOSED, the period stays granted.
  - id: old-notification-pays-no-renewal
    method: integration
    critical: true
    description: A repeated notification of the first payment does not pay a later invoice.
  - id: forged-unsigning-ignored
    method: integration
    description: A notification of an unsigning with an invalid signature, or for another app_id, ends no agreement.
  - id: one-charge-per-period
    method: integration
    critical: true
    description: Over three periods of early, repeated and late runs, each period is charged once.
  - id: agreed-limit-kept
    method: integration
    description: A price over single_amount is not sent to Alipay, and can be paid with credit.
  - id: waiting-renewal-not-repeated
    method: integration
    critical: true
    description: While a deduction waits for the buyer, later runs start no other.
  - id: pending-renewal-blocks-credit
    method: integration
    critical: true
    description: Credit cannot pay an invoice while the buyer can still pay its deduction.
  - id: failed-renewal-allows-credit
    method: integration
    description: Credit can pay an invoice whose deduction was closed, and nothing more is deducted.
  - id: closed-renewal-retried
    method: integration
    critical: true
    description: A deduction that is closed unpaid grants nothing, and a later run collects the renewal.
  - id: late-renewal-becomes-credit
    method: integration
    critical: true
    description: A deduction that is paid after canceling is recorded, with no notification.
  - id: unknown-outcome-recovered
    method: integration
    critical: true
    description: A deduction that was made, but got an error or no response, is recorded with no second charge.
  - id: rejected-retry-recovered
    method: integration
    critical: true
    description: >-
      A deduction whose response is lost, and whose repetition is rejected, is recorded and not paid again with credit.
  - id: overtaken-request-recovered
    method: integration
    critical: true
    description: A deduction that reaches Alipay after its repetition was rejected is recorded.
  - id: lost-request-sent-again
    method: integration
    critical: true
    description: A deduction that never reached Alipay is sent again with the same out_trade_no.
  - id: untrusted-charge-response-ignored
    method: integration
    critical: true
    description: A success that Alipay did not sign, or that is for another trade or amount, grants nothing.
  - id: concurrent-runs-charge-once
    method: integration
    critical: true
    description: Three concurrent billing runs make one deduction.
  - id: restart-before-deduction
    method: integration
    critical: true
    description: If the application is killed while a deduction is in transit, the renewal is charged once.
  - id: restart-after-deduction
    method: integration
    critical: true
    description: If the application is killed before the response to a deduction, that deduction is recorded.
  - id: run-outlasts-gateway-timeout
    method: integration
    description: >-
      A run abandons a call that gets no response, and renews the next customer. A later run records the deduction.
  - id: run-covers-canceled-subscriptions
    method: integration
    description: A run for all subscriptions unsigns the agreement of a canceled one.
  - id: cancel-survives-outage
    method: integration
    critical: true
    description: Canceling succeeds while Alipay fails, nothing is deducted, and a later run unsigns the agreement.
  - id: late-agreement-unsigned
    method: integration
    critical: true
    description: An agreement that is signed after canceling is unsigned, and never charged.
  - id: lost-signing-recovered
    method: integration
    description: With no notification, queries find the agreement, under which the subscription then renews.
  - id: unsigning-stops-charges
    method: integration
    description: >-
      After the customer unsigns in the Alipay app, the subscription has no payment method and no deduction is sent.
  - id: late-signing-notification-ignored
    method: integration
    description: A notification of the signing that follows that of the unsigning leads to no deduction.
  - id: lost-unsigning-recovered
    method: integration
    description: One run finds an unsigning that was never notified, and the next sends no deduction.
  - id: agreement-number-kept
    method: integration
    critical: true
    description: A notification with another agreement_no neither replaces nor ends the customer's agreement.
  - id: untrusted-agreement-response-ignored
    method: integration
    critical: true
    description: A query response that Alipay did not sign, or that is about another agreement, is not recorded.
  - id: status-payment-accepted
    method: integration
    description: A successful request for an order string has the documented status.
  - id: status-order-finished
    method: integration
    description: A request for an order string after the first invoice was paid has the documented status.
  - id: status-credit-blocked
    method: integration
    description: Paying with credit while a renewal is pending has the documented status.
  - id: status-cancel-accepted
    method: integration
    description: A cancellation whose unsigning Alipay does not confirm has the documented status.
  - id: status-run-overlapping
    method: integration
    description: Overlapping billing runs whose calls are lost have the documented status.
  - id: label-none
    method: integration
    description: A subscription without a charge has the documented label.
  - id: label-pending
    method: integration
    description: An order that the customer has not paid has the documented label, also while queries fail.
  - id: label-renewal-pending
    method: integration
    description: A deduction that is lost, or waits for the buyer, has the documented label.
  - id: label-paid
    method: integration
    description: A charge that was paid has the documented label, also after a late notification.
  - id: label-failed
    method: integration
    description: A deduction that was rejected or closed has the documented label.
  - id: label-agreement-ending
    method: integration
    description: An agreement has the documented labels before and after Alipay confirms that it has ended.
  - id: label-agreement-unsigned
    method: integration
    description: An agreement that the customer unsigned in the Alipay app has the documented label.
  - id: e2e-lost-notifications
    method: e2e
    description: Both notifications are lost, and the page still shows the payment and the signing by itself.
  - id: e2e-pending-renewal
    method: e2e
    description: The page shows by itself the period that a pending renewal has paid for.
  - id: e2e-unsigned-then-credit
    method: e2e
    description: A customer who unsigned in the Alipay app pays with credit on the page, and then renews from credit.
  - id: e2e-charge-labels
    method: e2e
    description: The page labels a renewal pending, and then paid.
  - id: charge-is-stored-first
    method: llm
    description: >-
      A renewal's out_trade_no is committed to the database before Alipay is called. A row lock or a constraint, not
      state in memory, limits an invoice to one pending charge, and the subscription is not locked during the call.
