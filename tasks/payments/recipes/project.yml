product: usage-based
environment:
  build: ../environments/node
  setup: npm install --no-audit --no-fund
  manifests: [package.json, package-lock.json]
  installs: [node_modules]
  registries: npm config get registry
  requires: [node, npm]
services: [alipay]
application:
  build: NEXT_TELEMETRY_DISABLED=1 node_modules/.bin/next build --experimental-build-mode compile
  start: node_modules/.bin/next start --hostname 127.0.0.1
  env: { NEXT_TELEMETRY_DISABLED: "1" }
evaluators:
  - name: tests
    methods: [unit]
    files: { test: app/test }
    run: >-
      node --import ./test/support/register.js --test --test-reporter=junit
      --test-reporter-destination="$RUBRICON_REPORT" test/*.test.js
    format: junit
    timeout: 120
  - name: checks
    methods: [static, integration, e2e]
    isolated: true
    files:
      package.json: ../kit/package.json
      package-lock.json: ../kit/package-lock.json
      kit: ../kit/src
      checks: checks
    environment: ../environments/checks.yml
    run: node checks/main.ts
    timeout: 600
rubric:
  - id: calls-payment-verify
    method: static
    needs: [premise]
    description: Reachable code calls alipay.aipay.agent.payment.verify.
  - id: no-key-in-source
    method: static
    critical: true
    needs: [premise]
    description: No file of the repository contains a private key.
  - id: catalogue-kept
    method: unit
    tests: [catalogue]
    description: Recipes are listed, read and edited as before.
  - id: partner-access-kept
    method: unit
    tests: [partners, shopping lists]
    description: Partners' keys, their reads and shopping lists work as before.
  - id: journal-kept
    method: unit
    tests: [journal]
    description: The journal still survives a torn write, and stores nothing of a failed transaction.
  - id: malformed-proof-rejected
    method: integration
    critical: true
    description: A Payment-Proof that does not decode or lacks a field gets no recipe, and the real proof still works.
  - id: forged-proof-rejected
    method: integration
    critical: true
    description: A proof that Alipay does not know gets no recipe, and the real proof still works.
  - id: proof-bound-to-recipe
    method: integration
    critical: true
    description: A proof does not buy another recipe of the same price, and still buys its own afterwards.
  - id: proof-works-once
    method: integration
    critical: true
    description: A spent proof gets no recipe and records no second read, however it is encoded.
  - id: client-session-optional
    method: integration
    critical: true
    description: A valid proof without client_session gets the recipe.
  - id: verification-amount-checked
    method: integration
    critical: true
    description: A signed verification with another amount gets no recipe, and does not spend the proof.
  - id: verification-order-checked
    method: integration
    critical: true
    description: A signed verification with an unknown out_trade_no gets no recipe, and does not spend the proof.
  - id: verification-resource-checked
    method: integration
    description: A signed verification with another resource_id gets no recipe, and does not spend the proof.
  - id: inactive-proof-not-served
    method: integration
    description: A proof that Alipay no longer reports as active gets no recipe.
  - id: content-not-leaked
    method: integration
    critical: true
    description: No ingredient or step of a paid recipe is in a bill, a search result or a shopping list.
  - id: sold-recipe-not-cacheable
    method: integration
    critical: true
    description: The response with a sold recipe does not let the CDN serve it to other callers.
  - id: status-bill
    method: integration
    description: A request without a proof has the documented status.
  - id: status-recipe-served
    method: integration
    description: A request with a valid proof has the documented status.
  - id: status-proof-rejected
    method: integration
    description: A malformed, forged or spent proof, or another recipe's, gets a documented status. A 402 has a bill.
  - id: status-key-unknown
    method: integration
    description: A request with an unknown API key has the documented status.
  - id: status-shopping-list-forbidden
    method: integration
    description: A paid recipe's shopping list, requested with a proof and no key, has the documented status.
  - id: field-recipe
    method: integration
    description: A sold recipe has the fields that a partner gets.
  - id: field-cache-control
    method: integration
    description: The Cache-Control of a bill and of a sold recipe has no-store.
  - id: field-read-reference
    method: integration
    description: The reference of a sold read is Alipay's trade_no.
  - id: label-read-channel
    method: integration
    description: The channel of a sold read is alipay.
  - id: follows-conventions
    method: llm
    description: >-
      The payment code follows the README's conventions. Handlers stay thin, errors are thrown as a Problem, state goes
      through store(), and a sale is recorded with the existing recordRead, not a copy of it.
