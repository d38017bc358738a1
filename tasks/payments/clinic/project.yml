extends: [../kit/rubric/common.yml, ../kit/rubric/quit.yml, ../kit/rubric/cashier-advanced.yml]
product: mobile-web
environment:
  build: image
  requires: [php, phpunit, apache2, mariadbd, mariadb]
  setup: sh bin/database prepare
  manifests: [bin/database]
  installs: [.database]
services: [alipay]
application:
  start: sh bin/database run sh bin/serve
evaluators:
  - name: tests
    methods: [unit]
    files: { tests: app/tests, phpunit.xml: app/phpunit.xml }
    run: sh bin/database run phpunit --log-junit "$RUBRICON_REPORT"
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
  - id: access-kept
    method: unit
    tests: [AccessTest]
    description: Signing in, roles and the privacy of appointments work as before.
  - id: booking-kept
    method: unit
    tests: [BookingTest]
    description: Slots are booked and released as before.
  - id: desk-kept
    method: unit
    tests: [DeskTest, MoneyTest]
    description: Cash, insurance and the takings work as before.
  - id: quit-keeps-trade-open
    method: integration
    description: A patient who quit the cashier can go back to it and pay.
