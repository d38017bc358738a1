id: payments/order-qr/basic
extends:
  - mutants.yml
  - ../../basic.yml
  - ../product.yml
  - ../../../kit/rubric/offer-basic.yml
  - ../../../kit/rubric/notifications-basic.yml
instruction: [instruction.md, ../../instructions/common.md, ../../../kit/instructions/basic.md]
solution: [../../alipay/basic, solution]
rubric:
  - id: calls-trade-precreate
    method: static
    description: Reachable code calls alipay.trade.precreate.
  - id: e2e-scan-screen
    method: e2e
    description: >-
      A cashier signs in, creates an invoice and shows a QR code. Scanned from the screen, it pays the invoice.
  - id: e2e-page-follows-payment
    method: e2e
    description: After the payment, the page shows the invoice paid by itself, and removes the code.
  - id: e2e-reload-keeps-code
    method: e2e
    description: The invoice page, when opened again, shows the code that is pending.
  - id: e2e-no-code-then-cash
    method: e2e
    description: When Alipay gives no code the page says so, and the cashier takes cash.
  - id: e2e-labels-until-paid
    method: e2e
    description: The page labels the payment pending, and then paid.
