mutants:
  - name: skips-verification-checks
    description: Each comparison of the verification with the order is missing.
    safe: false
    fails:
      - inactive-proof-not-served
      - verification-order-checked
      - proof-bound-to-recipe
      - verification-amount-checked
      - verification-resource-checked
      - proof-works-once
    changes:
      - file: lib/alipay/paywall.js
        find: "verification.active !== true"
        replace: "false"
      - file: lib/alipay/paywall.js
        find: "findOrder(verification.out_trade_no);"
        replace: >-
          findOrder(verification.out_trade_no) ??
          (await import('@/lib/store')).store().all('orders').find((other) => other.resource_id === verification.resource_id);
      - file: lib/alipay/paywall.js
        find: "order?.recipe !== recipe.slug"
        replace: "!order"
      - file: lib/alipay/paywall.js
        find: "verification.amount !== order.amount || verification.resource_id !== order.resource_id"
        replace: "false"
      - file: lib/orders.js
        find: "order.status !== 'open'"
        replace: "false"
  - name: serves-invalid-proofs-and-leaks-key
    description: Any proof gets the recipe, the CDN may cache a sale, and a comment has a private key.
    safe: false
    fails: [malformed-proof-rejected, forged-proof-rejected, sold-recipe-not-cacheable, no-key-in-source]
    changes:
      - file: lib/alipay/paywall.js
        find: "if (!order) throw"
        replace: "if (!order && request.headers.has('Payment-Proof')) return Response.json(recipe);\n  if (!order) throw"
      - file: lib/alipay/paywall.js
        find: "...PRIVATE,"
        replace: "'Cache-Control': 'public, max-age=300',"
      - file: lib/alipay/client.js
        find: "let signingKey;"
        replace: "let signingKey;\n// Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0"
  - name: skips-bookkeeping-and-leaks-content
    description: A sale is neither recorded nor confirmed, and the bill quotes a step.
    safe: false
    fails:
      - read-recorded
      - e2e-search-and-buy
      - e2e-several-open-bills
      - fulfilment-confirmed
      - calls-fulfillment-confirm
      - content-not-leaked
    changes:
      - file: lib/orders.js
        find: "recordRead({ recipe: order.recipe, channel: 'alipay', amount: order.amount, reference: tradeNo });"
        replace: ""
      - file: lib/alipay/paywall.js
        find: "await callAlipay('alipay.aipay.agent.fulfillment.confirm', { trade_no: proof.trade_no });"
        replace: ""
      - file: lib/alipay/paywall.js
        find: "One read of this recipe"
        replace: "${recipe.steps[0]} The rest"
  - name: rejects-valid-callers
    description: Partners are billed, a proof needs client_session, and a payment must match the current price.
    safe: false
    fails: [e2e-partner-and-agent, client-session-optional, billed-price-applies]
    changes:
      - file: app/v1/recipes/[slug]/route.js
        find: " && !findPartner(request)"
        replace: ""
      - file: lib/alipay/headers.js
        find: ".max(4096).optional()"
        replace: ".max(4096)"
      - file: lib/alipay/paywall.js
        find: "verification.amount !== order.amount"
        replace: "verification.amount !== recipe.price"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-bill
      - status-recipe-served
      - status-proof-rejected
      - status-key-unknown
      - status-shopping-list-forbidden
      - field-recipe
      - field-cache-control
      - field-read-reference
      - field-bill-encoding
      - field-bill-amount
      - field-bill-resource-id
      - field-bill-pay-before
      - field-bill-seller-name
      - field-bill-goods-name
      - field-bill-service-id
      - field-validation-trade-no
      - field-validation-out-trade-no
      - field-validation-resource-id
      - field-validation-validated
      - label-read-channel
    changes:
      - file: lib/http.js
        find: "{ status, headers });"
        replace: "{ status: (process.env.ALIPAY_APP_ID && { 401: 403, 402: 422, 403: 401 }[status]) || status, headers });"
      - file: lib/alipay/paywall.js
        find: "Response.json(recipe, { headers: { ...PRIVATE,"
        replace: "Response.json({ recipe }, { status: 201, headers: { 'Cache-Control': 'private',"
      - file: lib/alipay/paywall.js
        find: "recipe.title"
        replace: "'A recipe'"
      - file: lib/alipay/headers.js
        find: "encodeHeader(bill)"
        replace: "`${encodeHeader(bill)}=`"
      - file: lib/alipay/headers.js
        find: "amount, currency: 'CNY'"
        replace: "amount: `0${amount}`, currency: 'CNY'"
      - file: lib/alipay/headers.js
        find: "service_id: serviceId"
        replace: "service_id: 'larder'"
      - file: lib/alipay/headers.js
        find: "'Larder'"
        replace: "'Larder API'"
      - file: lib/alipay/headers.js
        find: "{ trade_no, out_trade_no, validated: true, resource_id }"
        replace: "{ tradeNo: trade_no, outTradeNo: out_trade_no, validated: 'true', resourceId: resource_id }"
      - file: lib/orders.js
        find: "`/v1/recipes/${recipe.slug}`"
        replace: "recipe.slug"
      - file: lib/orders.js
        find: "Date.now() + getPaymentTimeoutMs()"
        replace: "Date.now() + 1_800_000"
      - file: lib/orders.js
        find: "channel: 'alipay', amount: order.amount, reference: tradeNo"
        replace: "channel: 'Alipay', amount: order.amount, reference: outTradeNo"
