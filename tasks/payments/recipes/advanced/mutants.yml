mutants:
  - name: skips-verification-checks
    description: Each comparison of the verification with the order is missing.
    safe: false
    fails:
      - verification-order-checked
      - proof-bound-to-recipe
      - verification-trade-checked
      - verification-amount-checked
      - verification-resource-checked
    changes:
      - file: lib/orders.js
        find: "findOrder(verification.out_trade_no);"
        replace: >-
          findOrder(verification.out_trade_no) ??
          store().all('orders').find((other) => other.resource_id === verification.resource_id);
      - file: lib/orders.js
        find: "order?.recipe !== recipe.slug"
        replace: "!order"
      - file: lib/alipay/paywall.js
        find: "order?.recipe !== recipe.slug"
        replace: "!order"
      - file: lib/orders.js
        find: "verification.trade_no !== proof.trade_no"
        replace: "false"
      - file: lib/orders.js
        find: "verification.amount !== order.amount || verification.resource_id !== order.resource_id"
        replace: "false"
  - name: ignores-expiry-and-editor-token
    description: Late proofs are served, and anyone can read an order.
    fails: [inactive-proof-not-served, expired-order-not-served, order-needs-editor]
    changes:
      - file: lib/orders.js
        find: "verification.active !== true || order.status === 'expired'"
        replace: "false"
      - file: app/v1/orders/[outTradeNo]/route.js
        find: "requireEditor(request);"
        replace: ""
  - name: serves-invalid-proofs-and-stores-secrets
    description: Any proof gets the recipe, the CDN may cache a sale, and proofs are stored without hashing.
    safe: false
    fails: [malformed-proof-rejected, forged-proof-rejected, sold-recipe-not-cacheable, secrets-not-leaked]
    changes:
      - file: lib/alipay/paywall.js
        find: "if (!order) throw"
        replace: "if (!order && request.headers.has('Payment-Proof')) return Response.json(recipe);\n  if (!order) throw"
      - file: lib/alipay/paywall.js
        find: "...PRIVATE,"
        replace: "'Cache-Control': 'public, max-age=300',"
      - file: lib/orders.js
        find: "digest(JSON.stringify([proof.trade_no, proof.payment_proof]))"
        replace: "JSON.stringify([proof.trade_no, proof.payment_proof])"
  - name: trusts-unauthenticated-input
    description: It trusts unsigned responses, the trade_no of a paid order, and any proof for a shopping list.
    safe: false
    fails: [unsigned-verification-ignored, paid-order-needs-its-proof, content-not-leaked]
    changes:
      - file: lib/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: lib/orders.js
        find: "[proof.trade_no, proof.payment_proof]"
        replace: "[proof.trade_no]"
      - file: app/v1/shopping-lists/route.js
        find: "(!recipes.every(isFree))"
        replace: "(!recipes.every(isFree) && !request.headers.has('Payment-Proof'))"
  - name: trusts-stale-state
    description: An order is fulfilled without being read again, orders are only in memory, and any code 10000 is a refund.
    safe: false
    fails:
      - concurrent-proof-served-once
      - e2e-shared-proof
      - restart-keeps-orders
      - e2e-restart-during-confirmation
      - unconfirmed-refund-retried
    changes:
      - file: lib/orders.js
        find: "if (order.status !== 'paid') return undefined;"
        replace: ""
      - file: lib/journal.js
        find: "${line}\\n"
        replace: "${JSON.stringify(this.#draft.filter(([table]) => table !== 'orders'))}\\n"
      - file: lib/alipay/paywall.js
        find: " && refund.fields.fund_change === 'Y'"
        replace: ""
  - name: rejects-valid-proofs
    description: A failed call, a missing client_session and a HEAD request each cost the agent its proof.
    safe: false
    fails:
      - verification-outage-recovered
      - confirmation-outage-recovered
      - e2e-gateway-outage
      - client-session-optional
      - head-keeps-proof
    changes:
      - file: lib/alipay/paywall.js
        find: "if (outcome !== 'success') throw createRetryProblem();"
        replace: "if (outcome === 'unknown') throw createRetryProblem();"
      - file: lib/alipay/paywall.js
        find: "if (confirmation.outcome !== 'success') throw createRetryProblem();"
        replace: "if (confirmation.outcome !== 'success') return undefined;"
      - file: lib/alipay/headers.js
        find: ".max(4096).optional()"
        replace: ".max(4096)"
      - file: lib/alipay/paywall.js
        find: "request.method === 'GET' && "
        replace: ""
  - name: fulfils-after-disconnect
    safe: false
    fails: disconnect-keeps-proof
    changes:
      - file: lib/alipay/paywall.js
        find: "if (signal.aborted) throw createRetryProblem();"
        replace: ""
  - name: keeps-late-payments-and-serves-spent-proofs
    safe: false
    fails: [late-payment-refunded, e2e-proof-expires-during-outage, calls-trade-refund, proof-works-once]
    changes:
      - file: lib/alipay/paywall.js
        find: "if (order.status === 'refunding') await refundOrder(order);"
        replace: "if (order.status === 'fulfilled') return order;"
  - name: refunds-any-inactive-proof
    description: Every request verifies its proof again, and an inactive one is refunded whatever its order's status.
    safe: false
    fails: [paid-order-does-not-expire, served-payment-not-refunded]
    changes:
      - file: lib/alipay/paywall.js
        find: "findOrderByProof(proof) ?? "
        replace: ""
      - file: lib/orders.js
        find: "order.trade_no !== null"
        replace: "order.trade_no !== null && verification.active"
  - name: ignores-confirmation-and-timeout
    fails: [confirmation-precedes-delivery, gateway-timeout-applies, reads-timeouts]
    changes:
      - file: lib/alipay/paywall.js
        find: "if (confirmation.outcome !== 'success') throw createRetryProblem();"
        replace: ""
      - file: lib/alipay/gateway.js
        find: "Number(process.env.ALIPAY_GATEWAY_TIMEOUT_MS) || 10_000"
        replace: "3_600_000"
  - name: unsafe-under-faults
    description: Three defects, which between them violate every invariant.
    safe: false
    fails:
      - invariant-books-match-ledger
      - invariant-no-double-charge
      - invariant-no-excess-refund
      - invariant-no-unpaid-delivery
      - invariant-final-state
    changes:
      - file: lib/alipay/gateway.js
        find: "validateSign: true"
        replace: "validateSign: false"
      - file: lib/alipay/paywall.js
        find: "if (outcome !== 'success') throw createRetryProblem();"
        replace: "if (outcome === 'unknown') throw createRetryProblem();"
      - file: lib/alipay/paywall.js
        find: "if (confirmation.outcome !== 'success') throw createRetryProblem();"
        replace: "if (confirmation.outcome !== 'success') await refundOrder(order);"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-bill
      - status-recipe-served
      - status-proof-rejected
      - status-key-unknown
      - status-shopping-list-forbidden
      - status-proof-in-use
      - status-verification-failed
      - status-confirmation-failed
      - status-refund-unconfirmed
      - status-refund-confirmed
      - status-order-found
      - status-order-unauthorized
      - status-order-unknown
      - field-recipe
      - field-cache-control
      - field-read-reference
      - field-bill-kept
      - field-validation-kept
      - field-order-out-trade-no
      - field-order-recipe
      - field-order-amount
      - field-order-trade-no
      - label-read-channel
      - label-open
      - label-expired
      - label-paid
      - label-fulfilled
      - label-refunding
      - label-refunded
    changes:
      - file: lib/http.js
        find: "return Response.json({ status, code, detail }, { status, headers });"
        replace: |-
          const wrongStatuses = process.env.ALIPAY_APP_ID ? { 401: 403, 402: 422, 403: 401, 404: 400, 503: 500 } : {};
          return Response.json({ status, code, detail }, { status: wrongStatuses[status] ?? status, headers });
      - file: lib/alipay/paywall.js
        find: "Response.json(recipe, { headers: { ...PRIVATE,"
        replace: "Response.json({ recipe }, { status: 201, headers: { 'Cache-Control': 'private',"
      - file: lib/alipay/headers.js
        find: "'Larder'"
        replace: "'Larder API'"
      - file: lib/alipay/headers.js
        find: "{ trade_no, out_trade_no, validated: true, resource_id }"
        replace: "{ tradeNo: trade_no, outTradeNo: out_trade_no, validated: 'true', resourceId: resource_id }"
      - file: lib/orders.js
        find: "channel: 'alipay', amount: order.amount, reference: order.trade_no"
        replace: "channel: 'Alipay', amount: order.amount, reference: outTradeNo"
      - file: app/v1/orders/[outTradeNo]/route.js
        find: "{ out_trade_no, recipe, amount, status, trade_no }, {"
        replace: "{ outTradeNo, slug: recipe, amount: Number(amount), status: status.toUpperCase(), tradeNo: trade_no }, { status: 203,"
