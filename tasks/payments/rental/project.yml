extends: [../kit/rubric/common.yml]
product: authorization-hold
environment:
  build: image
  requires: [mongod]
  setup: npm install --no-audit --no-fund && sh bin/database prepare
  manifests: [package.json, package-lock.json, bin/database]
  installs: [node_modules, .database]
  registries: npm config get registry
services: [alipay]
application:
  build: sh bin/build
  start: sh bin/database run node dist/server.js
evaluators:
  - name: tests
    methods: [unit]
    files: { test: app/test }
    run: >-
      sh bin/build && sh bin/database run
      node --test --test-reporter=junit --test-reporter-destination="$RUBRICON_REPORT" test/*.test.js
    format: junit
    timeout: 240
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
  - id: access-kept
    method: unit
    tests: [access]
    description: Signing in, roles and the privacy of bookings work as before.
  - id: bookings-kept
    method: unit
    tests: [bookings]
    description: Bookings are priced, reserve their car and change their status as before.
  - id: card-deposits-kept
    method: unit
    tests: [card deposits]
    description: Card deposits are held, captured and released as before.
