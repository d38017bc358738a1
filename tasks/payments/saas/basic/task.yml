id: payments/merchant-initiated/basic
extends:
  - mutants.yml
  - ../project.yml
  - ../../kit/rubric/basic.yml
  - ../../kit/rubric/offer-field.yml
  - ../../kit/rubric/owner-basic.yml
  - ../../kit/rubric/notifications-basic.yml
  - ../shared-rubric.yml
scenario: basic
instruction: [instruction.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app]
solution: [solution]
fake:
  - fake
  - file: src/api/index.ts
    find: "import { ops }"
    replace: "import { alipay } from './alipay';\nimport { ops }"
  - file: src/api/index.ts
    find: "api.route('/ops', ops);"
    replace: "api.route('/ops', ops);\napi.route('/', alipay);"
rubric:
  - id: calls-app-pay
    method: static
    description: Reachable code signs an order of alipay.trade.app.pay.
  - id: calls-trade-pay
    method: static
    description: Reachable code calls alipay.trade.pay.
  - id: calls-agreement-unsign
    method: static
    description: Reachable code calls alipay.user.agreement.unsign.
  - id: agreement-matches-plan
    method: integration
    description: The agreement has the plan's period, first date and price, whatever the request contains.
  - id: declined-agreement-grants-period
    method: integration
    critical: true
    description: A customer who pays and declines the agreement gets exactly one period.
  - id: past-due-order-rejected
    method: integration
    description: A past_due subscription gets no order string.
  - id: notifications-in-either-order
    method: integration
    description: The payment and the signing are both recorded, whichever is notified first.
  - id: signing-notification-acknowledged
    method: integration
    description: The signing's notification and its repetition get exactly the response success.
  - id: forged-signing-ignored
    method: integration
    critical: true
    description: A notification of a signing that Alipay did not sign leads to no deduction.
  - id: renewal-charged
    method: integration
    critical: true
    description: A run deducts the new invoice's amount once, under the customer's own agreement, and grants the period.
  - id: renewal-not-early
    method: integration
    description: A run makes no deduction before the renewal is due.
  - id: renewal-recorded
    method: integration
    description: >-
      A renewal's invoice has the label for Alipay and its trade number, and the trade's subject contains the invoice's
      number.
  - id: cancel-unsigns
    method: integration
    critical: true
    description: Canceling unsigns only that customer's agreement, and nothing more is deducted.
  - id: unconfirmed-unsigning-keeps-subscription
    method: integration
    description: If Alipay does not confirm the unsigning, canceling changes nothing.
  - id: status-cancel-failed
    method: integration
    description: A cancellation whose unsigning Alipay does not confirm has the documented status.
  - id: field-order-parameters
    method: integration
    description: The order has the documented product codes, sign_scene and access_params.
  - id: field-renewal-product-code
    method: integration
    description: A deduction has the documented product code.
  - id: label-payment-method
    method: integration
    description: Signing sets payment_method to the documented label.
  - id: e2e-pay-and-sign
    method: e2e
    description: A customer signs in and chooses Alipay. The page's link pays the invoice and signs the agreement.
  - id: e2e-page-follows-payment
    method: e2e
    description: The page shows the payment by itself, and removes the link.
  - id: e2e-cancel
    method: e2e
    description: A customer cancels on the page, and the agreement is unsigned at Alipay.
  - id: e2e-checkout-labels
    method: e2e
    description: The page has the documented button and link, and labels the agreement none and then, by itself, signed.
  - id: renewal-joins-billing-run
    method: llm
    description: >-
      Alipay renewals are one more payment method of the existing billing run, with no second scheduler or copy of the
      run. No call to Alipay is made while a subscription is locked.
