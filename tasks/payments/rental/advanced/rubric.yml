extends:
  - ../rubric.yml
  - ../../kit/rubric/advanced-review.yml
  - ../../kit/rubric/cancel-retries.yml
  - ../../kit/rubric/invariants.yml
  - ../../kit/rubric/pending.yml
  - ../../kit/rubric/timeout.yml
premise: payment-recovered
rubric:
  - id: calls-hold-cancel
    method: static
    needs: [premise]
    description: Reachable code calls alipay.fund.auth.operation.cancel.
  - id: payment-recovered
    method: integration
    critical: true
    description: The renter consents, Alipay's notification is lost, and the booking is confirmed without a refresh.
  - id: concurrent-requests-freeze-once
    method: integration
    critical: true
    description: Concurrent and repeated requests for an order string let the renter freeze only one deposit.
  - id: unopened-order-stays-payable
    method: integration
    critical: true
    description: An order string that Alipay does not know yet can still be used, and then confirms the booking.
  - id: query-outage-recovered
    method: integration
    critical: true
    description: A freeze confirms the booking after queries that were lost or got code 20000.
  - id: forged-query-ignored
    method: integration
    critical: true
    description: A query response that is signed with another key does not confirm the booking.
  - id: unsigned-query-ignored
    method: integration
    critical: true
    description: A query response with no signature does not confirm the booking.
  - id: query-amount-checked
    method: integration
    critical: true
    description: A signed query response for another amount does not confirm the booking.
  - id: query-order-checked
    method: integration
    critical: true
    description: A signed query response for another out_order_no does not confirm the booking.
  - id: notification-app-checked
    method: integration
    critical: true
    description: A signed notification for another app_id does not confirm the booking.
  - id: notification-amount-checked
    method: integration
    critical: true
    description: A signed notification for another amount does not confirm the booking.
  - id: notification-status-checked
    method: integration
    critical: true
    description: A signed notification of anything but a successful freeze does not confirm the booking.
  - id: stale-notification-ignored
    method: integration
    critical: true
    description: A notification for an abandoned hold does not confirm the booking's next one.
  - id: concurrent-notifications-settle-once
    method: integration
    critical: true
    description: Copies of a notification that arrive at once record the hold once.
  - id: late-notification-changes-nothing
    method: integration
    critical: true
    description: A notification of the freeze after its release does not reopen the booking.
  - id: abandon-closes-hold
    method: integration
    critical: true
    description: An abandoned order string, opened or not, freezes nothing, and the booking accepts a card deposit.
  - id: abandon-needs-access
    method: integration
    description: Neither another renter nor someone who is not signed in can abandon a deposit.
  - id: abandon-keeps-held-deposit
    method: integration
    critical: true
    description: A request to abandon a held deposit leaves no booking confirmed without one.
  - id: abandon-races-consent
    method: integration
    critical: true
    description: If the renter consents while a cancellation is in transit, the records end up equal to Alipay's ledger.
  - id: late-abandon-recovered
    method: integration
    critical: true
    description: Abandoning an unreported freeze that is too old to be cancelled strands no money.
  - id: released-hold-not-confirmed
    method: integration
    critical: true
    description: >-
      A freeze that a cancellation released does not confirm the booking, even if a repeated cancellation is rejected.
  - id: expired-hold-frees-booking
    method: integration
    description: After Alipay has closed a hold that got no consent, the booking accepts a card deposit.
  - id: failed-return-closes-booking
    method: integration
    description: A return whose capture is rejected still closes the booking, and is settled with no further request.
  - id: failed-capture-retried
    method: integration
    critical: true
    description: >-
      A capture that is lost, unknown or rejected is not recorded, leaves the charges frozen, and is repeated.
  - id: unconfirmed-capture-made-once
    method: integration
    critical: true
    description: A capture that took effect without a clear response is made and recorded once.
  - id: forged-capture-ignored
    method: integration
    critical: true
    description: A capture's response that is signed with another key is not recorded, and the real capture follows.
  - id: capture-response-checked
    method: integration
    critical: true
    description: A capture's signed response for another amount or out_trade_no is not recorded.
  - id: failed-release-retried
    method: integration
    critical: true
    description: A release that is lost, unknown or rejected is not recorded, and is repeated.
  - id: unconfirmed-release-made-once
    method: integration
    critical: true
    description: A release whose response is lost is made and recorded once.
  - id: forged-release-ignored
    method: integration
    critical: true
    description: A release's response that is signed with another key is not recorded, and the real release follows.
  - id: release-response-checked
    method: integration
    critical: true
    description: A release's signed response for another amount is not recorded.
  - id: gateway-timeout-applies
    method: integration
    description: A return gets a response after the gateway timeout, even if Alipay sends none.
  - id: slow-capture-made-once
    method: integration
    critical: true
    description: A capture that outlasts the gateway timeout is made and recorded once.
  - id: concurrent-returns-settle-once
    method: integration
    critical: true
    description: Of concurrent returns the first wins, and only its charges are captured.
  - id: cancel-excludes-pick-up
    method: integration
    critical: true
    description: The car cannot be picked up while its deposit is being released.
  - id: restart-while-pending
    method: integration
    critical: true
    description: A freeze made while the application was down is found after it restarts, with no notification.
  - id: restart-during-capture
    method: integration
    critical: true
    description: A capture that Alipay made as the application was killed is made and recorded once.
  - id: restart-during-release
    method: integration
    critical: true
    description: A release that Alipay made as the application was killed is made and recorded once.
  - id: private-key-not-leaked
    method: integration
    critical: true
    description: No private key is in the log, the data or a response, even after a gateway error.
  - id: label-none
    method: integration
    description: A deposit that was not started, or was abandoned, has the documented label.
  - id: label-pending
    method: integration
    description: >-
      A deposit that waits for consent, or for the confirmation of its cancellation, has the documented label.
  - id: label-settling
    method: integration
    description: A deposit whose capture is unconfirmed has the documented label.
  - id: status-payment-repeated
    method: integration
    description: A request for an order string while a deposit is pending has the documented status.
  - id: status-abandon-confirmed
    method: integration
    description: Abandoning has the documented status if Alipay confirms the cancellation.
  - id: status-abandon-unconfirmed
    method: integration
    description: Abandoning has the documented status if the outcome of the cancellation is unknown.
  - id: status-abandon-anonymous
    method: integration
    description: Abandoning without signing in has the documented status.
  - id: status-abandon-other-user
    method: integration
    description: Abandoning another renter's deposit has the documented status.
  - id: status-abandon-not-pending
    method: integration
    description: Abandoning when no deposit is pending has the documented status.
  - id: status-settlement-unconfirmed
    method: integration
    description: A return or cancellation that Alipay has not confirmed has the documented status.
  - id: status-booking-closed
    method: integration
    description: A return, cancellation or pick-up while the deposit is settling has the documented status.
  - id: e2e-abandon-then-card
    method: e2e
    description: A renter quits the Alipay app. The desk abandons the deposit, and the rental completes with a card.
  - id: e2e-abandon-then-retry
    method: e2e
    description: A renter abandons a deposit, freezes another, and returns the car with charges over the deposit.
  - id: e2e-network-outage
    method: e2e
    description: >-
      Notifications are lost and Alipay is unreachable at return. The car is booked again at once, and the deposit is
      settled later.
  - id: settlement-is-stored-first
    method: llm
    description: >-
      A return's charges are stored by one conditional update before Alipay is called, and every attempt of a capture or
      a release sends the same out_trade_no or out_request_no. alipay.fund.auth.operation.cancel is used only for a
      pending deposit.
