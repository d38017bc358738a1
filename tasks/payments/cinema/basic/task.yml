id: payments/in-app/basic
scenario: basic
extends:
  - ../project.yml
  - ../../kit/rubric/basic.yml
  - ../../kit/rubric/notifications-basic.yml
  - ../../kit/rubric/owner-basic.yml
  - mutants.yml
instruction: [instruction.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app, ../../environments/mariadb]
solution: [solution]
fake:
  - fake
  - file: server/app.js
    find: "app.use('/v1/bookings'"
    replace: "app.use('/v1', require('./alipay'));\napp.use('/v1/bookings'"
rubric:
  - id: calls-app-pay
    method: static
    description: Reachable code on the server signs alipay.trade.app.pay.
  - id: calls-trade-query
    method: static
    description: Reachable code on the server calls alipay.trade.query.
  - id: webview-opens-alipay
    method: static
    description: Reachable code in the web view calls the shell's openAlipay.
  - id: key-stays-on-server
    method: integration
    critical: true
    description: No private key is in the order string, a response or a file of the web view.
  - id: result-prompts-query
    method: integration
    critical: true
    description: A payment that the phone reports as 6004 or 6001 settles the booking, with no notification.
  - id: field-product-code
    method: integration
    description: The order string has the documented product code.
  - id: status-result-not-found
    method: integration
    description: A result for an unknown booking, or for another customer's, has the documented status.
  - id: e2e-reserve-and-pay
    method: e2e
    description: A customer signs in, reserves seats, pays in the Alipay app and sees the tickets.
  - id: e2e-forged-success
    method: e2e
    description: After 9000 with no payment, the screen shows no tickets until the payment is made.
  - id: e2e-unknown-outcome
    method: e2e
    description: After 8000 or 6004, the screen offers no second payment, and polls until it shows the tickets.
  - id: e2e-retry-after-failure
    method: e2e
    description: The customer can still pay after a failed order request, a declined payment and quitting Alipay.
  - id: e2e-label-checking
    method: e2e
    description: The note has the documented state after 9000, 8000 and 6004.
  - id: e2e-labels-after-failure
    method: e2e
    description: The note has the documented states after a failed order request, 6001 and 4000.
