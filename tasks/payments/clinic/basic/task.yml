id: payments/mobile-web/basic
extends:
  - mutants.yml
  - ../project.yml
  - ../../kit/rubric/basic.yml
  - ../../kit/rubric/notifications-basic.yml
  - ../../kit/rubric/offer-field.yml
  - ../../kit/rubric/owner-basic.yml
  - ../../kit/rubric/cashier-basic.yml
scenario: basic
instruction: [instruction.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app, ../../environments/mariadb]
solution: [solution]
fake:
  - ../fake
  - file: config/routes.php
    find: "Api::takings(...),\n"
    replace: |
      Api::takings(...),
          'POST /api/appointments/{code}/alipay' => Checkout::start(...),
          'POST /alipay/notify' => Checkout::handleNotification(...),
rubric:
  - id: calls-wap-pay
    method: static
    description: Reachable code signs a request for alipay.trade.wap.pay.
  - id: earlier-payment-recognized
    method: integration
    critical: true
    description: After a second payment request, a payment at the first cashier still confirms the appointment.
  - id: status-payment-reception
    method: integration
    description: A payment request by reception has the documented status.
  - id: e2e-pay-on-phone
    method: e2e
    description: On a phone, a patient books a slot, pays at the cashier, and comes back to a confirmed appointment.
  - id: e2e-quit-then-pay
    method: e2e
    description: A patient who quits the cashier comes back to an appointment that is still booked, and then pays.
  - id: e2e-return-before-notification
    method: e2e
    description: A patient who returns before the notification arrives sees the page turn confirmed by itself.
