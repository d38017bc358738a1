id: payments/qr/basic
extends:
  - mutants.yml
  - ../../basic.yml
  - ../product.yml
  - ../../../kit/rubric/barcode-basic.yml
instruction: [instruction.md, ../../instructions/common.md, ../../../kit/instructions/basic.md]
solution: [../../alipay/basic, solution]
rubric:
  - id: e2e-scan
    method: e2e
    description: A cashier signs in, creates an invoice and scans the customer's code. The page shows it paid.
  - id: e2e-password
    method: e2e
    description: The invoice stays unpaid while the customer enters the password, and the page then shows it paid.
  - id: e2e-declined-then-cash
    method: e2e
    description: After a declined code, the cashier takes cash.
  - id: e2e-no-password-then-rescan
    method: e2e
    description: The customer declines to enter the password, and a second scan pays.
  - id: e2e-labels-until-paid
    method: e2e
    description: The page labels the payment pending, and then paid.
  - id: e2e-label-after-decline
    method: e2e
    description: The page labels a declined payment failed.
