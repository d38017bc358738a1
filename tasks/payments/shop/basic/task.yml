id: payments/pc-web/basic
extends:
  - ../project.yml
  - ../../kit/rubric/basic.yml
  - ../../kit/rubric/notifications-basic.yml
  - ../../kit/rubric/owner-basic.yml
  - ../../kit/rubric/cashier-basic.yml
  - ../../kit/rubric/offer-field.yml
  - mutants.yml
scenario: basic
instruction: [instruction.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app, ../../environments/mariadb]
solution: [solution]
fake: [fake]
rubric:
  - id: calls-page-pay
    method: static
    description: Reachable code signs alipay.trade.page.pay.
  - id: e2e-pay-at-cashier
    method: e2e
    description: A customer signs in, places an order, pays at Alipay's cashier, and returns to the paid order's page.
  - id: e2e-late-notification
    method: e2e
    description: The customer returns before the notification arrives, and the page then updates itself to show it paid.
  - id: e2e-leave-then-pay
    method: e2e
    description: A customer leaves the cashier, finds the order unpaid, and pays it on the second attempt.
  - id: e2e-label-payment-button
    method: e2e
    description: The button that starts an Alipay payment has the documented label.
