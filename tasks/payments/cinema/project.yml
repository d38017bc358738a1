extends: [../kit/rubric/common.yml, ../kit/rubric/offer-field.yml]
product: in-app
environment:
  build: image
  setup: npm install --no-audit --no-fund && sh bin/database prepare
  manifests: [package.json, package-lock.json, bin/database]
  installs: [node_modules, .database]
  registries: npm config get registry
  requires: [mariadbd, mariadb]
services: [alipay]
application:
  start: sh bin/database run node server/main.js
evaluators:
  - name: tests
    methods: [unit]
    files: { test: app/test }
    run: >-
      DATA_DIR=$(mktemp -d) sh bin/database run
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
    environment: ../environments/checks-with-browser.yml
    run: node checks/main.ts
    timeout: 600
rubric:
  - id: forged-result-ignored
    method: integration
    critical: true
    description: A reported 9000, with a forged result or with none, does not settle the booking.
  - id: result-needs-owner
    method: integration
    critical: true
    description: The result route gives a booking's ticket codes to nobody but its customer.
  - id: field-result-booking
    method: integration
    description: The result route responds with the booking, whether or not it is paid.
  - id: status-result-accepted
    method: integration
    description: A posted result has the documented status, also when the query fails.
  - id: status-result-anonymous
    method: integration
    description: A result that is posted without signing in has the documented status.
  - id: accounts-kept
    method: unit
    tests: [accounts]
    description: Signing in, roles and the privacy of bookings work as before.
  - id: bookings-kept
    method: unit
    tests: [bookings]
    description: Seats are reserved, priced and freed as before.
  - id: box-office-kept
    method: unit
    tests: [box office, money]
    description: Cash, admission and the takings work as before.
