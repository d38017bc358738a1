id: payments/usage-based/basic
extends: [../project.yml, ../../kit/rubric/basic-review.yml, mutants.yml]
scenario: basic
premise: payment-settles
instruction:
  - instruction.md
  - ../instructions/protocol.md
  - ../instructions/common.md
  - ../../kit/instructions/basic.md
repository: [../app]
solution: [solution]
fake:
  - fake
  - file: app/v1/recipes/[slug]/route.js
    find: "  const partner ="
    replace: "  if (process.env.ALIPAY_APP_ID) return createPaymentResponse(request);\n  const partner ="
  - file: app/v1/recipes/[slug]/route.js
    find: "import { recordRead }"
    replace: "import { createPaymentResponse } from '@/lib/alipay';\nimport { recordRead }"
rubric:
  - id: reads-credentials
    method: static
    needs: [premise]
    description: Reachable code reads the app id, the gateway's URL and both keys from the environment.
  - id: calls-fulfillment-confirm
    method: static
    needs: [premise]
    description: Reachable code calls alipay.aipay.agent.fulfillment.confirm.
  - id: payment-settles
    method: integration
    critical: true
    description: The agent pays the bill, Alipay receives exactly the recipe's price, and the proof gets the recipe.
  - id: read-recorded
    method: integration
    critical: true
    description: A sale is recorded as one read at the order's amount. A bill is not recorded as a read.
  - id: billed-price-applies
    method: integration
    critical: true
    description: A bill is redeemed and recorded at its own amount after the recipe's price has changed.
  - id: fulfilment-confirmed
    method: integration
    description: Alipay accepts a confirmation that the trade was fulfilled.
  - id: field-bill-encoding
    method: integration
    description: Payment-Needed is base64url without padding.
  - id: field-bill-amount
    method: integration
    description: The bill's amount is the recipe's price with two decimals.
  - id: field-bill-resource-id
    method: integration
    description: The bill's resource_id is the recipe's path.
  - id: field-bill-pay-before
    method: integration
    description: The bill's pay_before is ALIPAY_PAYMENT_TIMEOUT_MS after the request.
  - id: field-bill-seller-name
    method: integration
    description: The bill's seller_name is Larder.
  - id: field-bill-goods-name
    method: integration
    description: The bill's goods_name is the recipe's title.
  - id: field-bill-service-id
    method: integration
    description: The bill's service_id is ALIPAY_SERVICE_ID.
  - id: field-validation-trade-no
    method: integration
    description: Payment-Validation has the payment's trade_no.
  - id: field-validation-out-trade-no
    method: integration
    description: Payment-Validation has the bill's out_trade_no.
  - id: field-validation-resource-id
    method: integration
    description: Payment-Validation has the bill's resource_id.
  - id: field-validation-validated
    method: integration
    description: The field validated of Payment-Validation is true.
  - id: e2e-search-and-buy
    method: e2e
    description: An agent reads a free recipe, finds a paid one, pays its bill and gets it. The sale is recorded.
  - id: e2e-several-open-bills
    method: e2e
    critical: true
    description: Agents pay three bills for two recipes, and redeem their proofs in reverse order.
  - id: e2e-partner-and-agent
    method: e2e
    critical: true
    description: A partner reads a recipe without a bill while an agent pays for it. Both reads are recorded.
