extends: [../kit/rubric/common.yml]
product: jsapi
environment:
  build: image
  requires: [php, phpunit, apache2]
services: [alipay]
application:
  start: sh bin/serve
evaluators:
  - name: tests
    methods: [unit]
    files: { tests: app/tests, phpunit.xml: app/phpunit.xml }
    run: phpunit --log-junit "$RUBRICON_REPORT"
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
    environment: ../environments/checks-with-browser.yml
    run: node checks/main.ts
    timeout: 600
rubric:
  - id: accounts-kept
    method: unit
    tests: [Tests.AccountsTest]
    description: Enrolling, signing in and the desk's rights work as before.
  - id: plans-and-orders-kept
    method: unit
    tests: [Tests.PlansTest, Tests.OrdersTest]
    description: Plans are priced, and orders are placed and cancelled, as before.
  - id: desk-and-passes-kept
    method: unit
    tests: [Tests.DeskPaymentsTest, Tests.PassesTest]
    description: Payments at the desk, renewals and check-ins work as before.
  - id: e2e-false-success
    method: e2e
    description: my.tradePay returns 9000 although nothing was paid. The page reads the order, and never shows it paid.
