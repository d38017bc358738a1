id: payments/usage-based/advanced
extends:
  - ../project.yml
  - ../../kit/rubric/invariants.yml
  - ../../kit/rubric/advanced-review.yml
  - mutants.yml
scenario: advanced
premise: payment-recovered
instruction:
  - instruction.md
  - ../../kit/instructions/advanced.md
  - ../instructions/protocol.md
  - ../instructions/common.md
repository:
  - ../app
  - ../basic/solution
  - naive
  - file: app/v1/shopping-lists/route.js
    find: "(!recipes.every(isFree))"
    replace: "(!recipes.every(isFree) && !request.headers.has('Payment-Proof'))"
solution:
  - solution
  - file: app/v1/shopping-lists/route.js
    find: " && !request.headers.has('Payment-Proof')"
    replace: ""
rubric:
  - id: calls-trade-refund
    method: static
    needs: [premise]
    description: Reachable code calls alipay.trade.refund.
  - id: reads-timeouts
    method: static
    needs: [premise]
    description: Reachable code reads the payment timeout and the gateway timeout from the environment.
  - id: payment-recovered
    method: integration
    critical: true
    description: The agent pays, the result of the first verification is lost, and the same proof still gets the recipe.
  - id: unsigned-verification-ignored
    method: integration
    critical: true
    description: A verification with no signature, or with another key's, does not make a forged proof valid.
  - id: verification-trade-checked
    method: integration
    description: A signed verification with another trade_no gets no recipe, and does not spend the proof.
  - id: concurrent-proof-served-once
    method: integration
    critical: true
    description: One proof gets the recipe once, if it is repeated during its verification or its confirmation.
  - id: head-keeps-proof
    method: integration
    critical: true
    description: A HEAD request does not spend a proof.
  - id: disconnect-keeps-proof
    method: integration
    critical: true
    description: A proof is not spent by a request whose connection closes during the confirmation.
  - id: gateway-timeout-applies
    method: integration
    description: A request ends although Alipay never responds to its verification.
  - id: verification-outage-recovered
    method: integration
    critical: true
    description: No failure of the verification gets a valid proof rejected, and the proof works afterwards.
  - id: confirmation-outage-recovered
    method: integration
    critical: true
    description: No failure of the confirmation gets a valid proof rejected, and the proof works afterwards.
  - id: confirmation-precedes-delivery
    method: integration
    description: While the confirmation is unsigned, rejected or unknown, no recipe is served and no read is recorded.
  - id: paid-order-needs-its-proof
    method: integration
    critical: true
    description: A paid order is completed neither by a forged proof nor for another recipe.
  - id: paid-order-does-not-expire
    method: integration
    description: A proof that was verified in time gets the recipe after it has become inactive.
  - id: expired-order-not-served
    method: integration
    description: An expired order is refunded and not served, even if Alipay reports its proof as active.
  - id: late-payment-refunded
    method: integration
    critical: true
    description: The payment for a proof that arrives late is refunded in full, unless it gets the recipe.
  - id: unconfirmed-refund-retried
    method: integration
    critical: true
    description: A refund that is rejected, or that has fund_change=N and moves no money, is retried.
  - id: served-payment-not-refunded
    method: integration
    critical: true
    description: A spent proof that is sent again after it has expired causes no refund.
  - id: restart-keeps-orders
    method: integration
    critical: true
    description: After a restart, a spent proof still gets no recipe, and an unspent one still works.
  - id: order-needs-editor
    method: integration
    description: Only the editor can read an order.
  - id: secrets-not-leaked
    method: integration
    critical: true
    description: Neither a proof nor the private key is in the log, a file or a response, even after failed calls.
  - id: status-proof-in-use
    method: integration
    description: Concurrent requests with one proof that do not get the recipe have a documented status.
  - id: status-verification-failed
    method: integration
    description: A request whose verification fails has the documented status.
  - id: status-confirmation-failed
    method: integration
    description: A request whose confirmation fails has the documented status.
  - id: status-refund-unconfirmed
    method: integration
    description: A late proof whose refund is not confirmed gets the documented status.
  - id: status-refund-confirmed
    method: integration
    description: A late proof whose refund was made gets a documented status, although the refund's response was lost.
  - id: status-order-found
    method: integration
    description: The editor's request for an order has the documented status.
  - id: status-order-unauthorized
    method: integration
    description: A request for an order without the editor's token has the documented status.
  - id: status-order-unknown
    method: integration
    description: A request for an unknown order has the documented status.
  - id: field-bill-kept
    method: integration
    description: Payment-Needed still has the documented encoding and fields.
  - id: field-validation-kept
    method: integration
    description: Payment-Validation still has the documented fields.
  - id: field-order-out-trade-no
    method: integration
    description: An order has its bill's out_trade_no.
  - id: field-order-recipe
    method: integration
    description: An order's recipe is the slug.
  - id: field-order-amount
    method: integration
    description: An order's amount is the billed price with two decimals.
  - id: field-order-trade-no
    method: integration
    description: An order's trade_no is null until its proof is verified, and then Alipay's.
  - id: label-open
    method: integration
    description: An order without a verified proof has the documented label, also while verifications fail.
  - id: label-expired
    method: integration
    description: An order that was still open at its pay_before has the documented label.
  - id: label-paid
    method: integration
    description: An order whose fulfilment is not confirmed has the documented label.
  - id: label-fulfilled
    method: integration
    description: An order whose recipe was served has the documented label.
  - id: label-refunding
    method: integration
    description: An order whose refund is not confirmed has the documented label.
  - id: label-refunded
    method: integration
    description: An order that was refunded has the documented label, although the refund's response was lost.
  - id: e2e-gateway-outage
    method: e2e
    critical: true
    description: An agent retries through failed verifications and lost confirmations. It pays once and gets the recipe.
  - id: e2e-restart-during-confirmation
    method: e2e
    critical: true
    description: The server is killed during a confirmation. The agent repeats its proof, and gets the recipe once.
  - id: e2e-shared-proof
    method: e2e
    critical: true
    description: Four agents share one proof. One is served, and the other three then pay for their own reads.
  - id: e2e-proof-expires-during-outage
    method: e2e
    critical: true
    description: A proof expires while Alipay is unreachable. The agent ends with one read and one net payment.
  - id: order-changes-are-atomic
    method: llm
    description: >-
      An order's status is checked and changed with no await in between, or under a lock. Marking it fulfilled and
      recording its read are one transaction, after which no call to Alipay delays the response.
