extends: [../kit/rubric/common.yml]
environment:
  build: ../environments/node
  setup: npm install --no-audit --no-fund
  manifests: [package.json, package-lock.json]
  installs: [node_modules]
  registries: npm config get registry
services: [alipay]
application:
  start: node src/server.js
evaluators:
  - name: tests
    methods: [unit]
    files: { test: app/test }
    run: node --test --test-reporter=junit --test-reporter-destination="$RUBRICON_REPORT" test/*.test.js
    format: junit
    timeout: 120
rubric:
  - id: staff-access-kept
    method: unit
    tests: [staff]
    description: Signing in and roles work as before.
  - id: stock-kept
    method: unit
    tests: [stock]
    description: Deliveries and sales move stock as before.
  - id: invoices-kept
    method: unit
    tests: [invoices]
    description: Invoices are rung up and voided as before.
  - id: cash-and-card-kept
    method: unit
    tests: [cash and card, money]
    description: Cash, card and the takings work as before.
