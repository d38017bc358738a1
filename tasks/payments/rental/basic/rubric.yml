extends:
  - ../rubric.yml
  - ../../kit/rubric/basic-review.yml
  - ../../kit/rubric/offer-field.yml
  - ../../kit/rubric/owner-basic.yml
premise: payment-settles
rubric:
  - id: reads-credentials
    method: static
    description: Reachable code reads the app id, the gateway's URL and both keys from the environment.
  - id: calls-hold-methods
    method: static
    description: Reachable code signs a freeze, and calls the hold's query, alipay.trade.pay and unfreeze.
  - id: verifies-notifications
    method: static
    description: Reachable code verifies a notification's signature.
  - id: payment-settles
    method: integration
    critical: true
    description: The renter consents, Alipay freezes exactly the deposit, and the booking is confirmed.
  - id: hold-recorded
    method: integration
    description: The hold is recorded once, with Alipay's auth_no as its reference.
  - id: hold-names-booking
    method: integration
    description: The hold's order_title contains the booking's reference.
  - id: amount-comes-from-booking
    method: integration
    critical: true
    description: An amount in the request does not change what is frozen.
  - id: payment-needs-sign-in
    method: integration
    description: Someone who is not signed in gets no order string.
  - id: finished-booking-rejected
    method: integration
    critical: true
    description: No order string is issued for a booking that is cancelled, or secured by any method.
  - id: waiting-is-not-frozen
    method: integration
    critical: true
    description: A refresh confirms nothing while nothing is frozen, whatever the phone app claims.
  - id: refresh-finds-freeze
    method: integration
    critical: true
    description: If the notification is lost, a refresh confirms the booking, and a second one changes nothing.
  - id: refresh-needs-access
    method: integration
    description: Only the booking's renter and the desk can refresh it.
  - id: notification-settles
    method: integration
    critical: true
    description: The freeze's notification confirms the booking without a refresh.
  - id: repeated-notification-harmless
    method: integration
    critical: true
    description: A repeated notification changes nothing.
  - id: rejected-capture-can-be-retried
    method: integration
    critical: true
    description: >-
      A rejected capture is not recorded and leaves the charges frozen, and a repeated return settles the deposit.
  - id: rejected-release-can-be-retried
    method: integration
    critical: true
    description: A rejected release is not recorded, and a repeated request settles the deposit with no second capture.
  - id: failed-return-keeps-booking
    method: integration
    description: After a rejected capture, the booking is still on the road.
  - id: field-refresh
    method: integration
    description: The response to a refresh is the booking, with its current status.
  - id: label-method
    method: integration
    description: The deposit and its movements have the documented method.
  - id: status-payment-accepted
    method: integration
    description: A successful request for an order string has the documented status.
  - id: status-payment-anonymous
    method: integration
    description: A request for an order string or a refresh without signing in has the documented status.
  - id: status-booking-unknown
    method: integration
    description: A request for an unknown booking has the documented status.
  - id: status-booking-not-reserved
    method: integration
    description: A request for a booking that is not reserved has the documented status.
  - id: status-refresh
    method: integration
    description: A refresh has the documented status, whether or not the deposit is frozen.
  - id: status-settlement-rejected
    method: integration
    description: A return or cancellation that Alipay rejects has the documented status.
  - id: e2e-return-with-charges
    method: e2e
    description: A renter freezes the deposit in the app, and pays two charges from it. The car is then booked again.
  - id: e2e-two-bookings
    method: e2e
    description: >-
      A renter secures two bookings, cancels one and returns the other without charges. Both deposits are released.
  - id: e2e-quit-then-card
    method: e2e
    description: A renter quits the Alipay app and rents with a card, and no money moves at Alipay.
