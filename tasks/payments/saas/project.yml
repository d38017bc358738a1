extends: [../kit/rubric/common.yml]
product: merchant-initiated
environment:
  build: image
  requires: [pg_isready, flock]
  setup: npm install --no-audit --no-fund && sh bin/database prepare
  manifests: [package.json, package-lock.json, bin/database]
  installs: [node_modules, .database]
  registries: npm config get registry
services: [alipay]
application:
  build: sh bin/next build
  start: sh bin/database run sh bin/next start
evaluators:
  - name: tests
    methods: [unit]
    files: { test: app/test, bin/test: app/bin/test }
    run: sh bin/test --test-reporter=junit --test-reporter-destination="$RUBRICON_REPORT"
    format: junit
    timeout: 180
  - name: checks
    methods: [static, integration, e2e]
    isolated: true
    files:
      package.json: ../kit/package.json
      package-lock.json: ../kit/package-lock.json
      kit: ../kit/src
      checks: checks
    environment: ../environments/checks-with-browser.yml
    run: node checks/main.ts
    timeout: 600
rubric:
  - id: access-kept
    method: unit
    tests: [access]
    description: Signing in, ownership and the operator's token work as before.
  - id: subscriptions-kept
    method: unit
    tests: [subscriptions]
    description: Subscribing, paying from credit and canceling work as before.
  - id: billing-runs-kept
    method: unit
    tests: [billing runs]
    description: Billing runs renew from credit as before.
