labelled-by: a language model
clarifications:
  - category: C3
    question: Where does paid content leak today?
    answer: >-
      The 402's detail quotes the first step, the sold recipe is sent without the PRIVATE headers, and the shopping list
      skips its partner check for any Payment-Proof header.
    evidence: lib/alipay/paywall.js and app/v1/shopping-lists/route.js.
  - category: C3
    question: Why would a HEAD request spend a proof?
    answer: >-
      Next.js answers HEAD with the GET handler and drops the body, so that handler must look at the request's method.
    evidence: app/v1/recipes/[slug]/route.js exports no HEAD.
  - category: C6
    question: How is a verified proof recognised later, if it may not be stored?
    answer: >-
      By a digest of its decoded fields, saved once Alipay has verified it. The header can be encoded in many ways, and
      the trade_no alone is not a secret.
    evidence: digest in lib/access.js, and parseProof in lib/alipay/headers.js.
  - category: C3
    question: What makes exactly one of several requests serve the recipe?
    answer: >-
      Reading the order again after the last await, and changing it with its read in one synchronous transaction. A copy
      read before a call to Alipay is stale.
    evidence: README.md, under Conventions, and get in lib/journal.js, which returns a clone.
  - category: C4
    question: What must change in how the SDK is called?
    answer: >-
      It must be configured to verify the response, and given the timeout. Neither the request nor the SDK's error may be logged
      whole, since both can contain the proof.
    evidence: lib/alipay/gateway.js calls exec without validateSign, and logs bizContent.
  - category: C3
    question: Why does a proof stop working after one failed call today?
    answer: >-
      Its header is stored as used before Alipay has verified it. The order's status must decide whether a proof is spent.
    evidence: claimProof in lib/alipay/paywall.js.
  - category: C4
    question: How is a late proof distinguished from a forged one?
    answer: >-
      Neither is active, but only for an authentic proof does Alipay return the trade, the order, the amount and the
      resource. Only a proof for which all of those match is refunded.
    evidence: The instruction, under The protocol.
plan:
  - goal: Distinguish an invalid proof from a failed call.
    location:
      - lib/alipay/gateway.js
    approach: Verify responses within the gateway timeout, and classify every outcome in one function.
    constraints:
      - The log has the method and the trade_no, and no proof or key.
    validation:
      - An unsigned verification gives 503 with no Payment-Needed, and the same proof works later.
  - goal: Give orders their states, and show them to the editor.
    location:
      - lib/orders.js
      - app/v1/orders/[outTradeNo]/route.js
    approach: >-
      Derive expired from an open order's deadline, store paid or refunding with the proof's digest, and make fulfilled
      and the read one transaction.
    constraints:
      - A paid order does not expire.
      - The route uses requireEditor and the PRIVATE headers.
    validation:
      - An open order past its deadline is not served although Alipay reports the proof as active.
  - goal: Redeem a proof by steps that can be resumed.
    location:
      - lib/alipay/paywall.js
    approach: >-
      Look for an order already paid with this proof, or else verify it and match trade, amount and resource. Confirm
      the fulfilment, and only then fulfil and serve.
    constraints:
      - A failed confirmation leaves the order paid, with no read.
      - Only GET spends a proof.
    validation:
      - After a kill during the confirmation, the same proof gets the recipe once.
      - Of concurrent requests with one proof, one is served.
  - goal: Refund the payment of a late proof.
    location:
      - lib/alipay/paywall.js
      - lib/orders.js
    approach: >-
      Store refunding before the call, refund with the order's number as out_request_no, and query the refund unless
      fund_change is Y.
    constraints:
      - The response is 503 until Alipay has confirmed the refund.
      - A paid or fulfilled order is never refunded.
    validation:
      - After a lost response to the refund, the same proof is rejected and the order is refunded.
  - goal: Close the leaks of paid content.
    location:
      - lib/alipay/paywall.js
      - app/v1/shopping-lists/route.js
    approach: >-
      Take the step out of the bill, send the sale with PRIVATE, and require a partner for any list with a paid recipe.
    constraints:
      - Lists of free recipes stay open to anyone.
    validation:
      - A shopping list with a proof and no key is 403, and a 402 has no word of the steps.
