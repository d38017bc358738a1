id: examples/kiosk
product: order-qr
scenario: basic
extends:
  - rubricon:payments/kit/rubric/basic.yml
  - rubricon:payments/kit/rubric/notifications-basic.yml
  - rubricon:payments/kit/rubric/offer-field.yml
  - mutants.yml
instruction:
  - instruction.md
  - rubricon:payments/kit/instructions/basic.md
repository: [app]
environment:
  build: rubricon:payments/environments/node
  setup: npm install --no-audit --no-fund
  manifests: [package.json, package-lock.json]
  installs: [node_modules]
  registries: npm config get registry
services: [alipay]
application:
  start: node server.js
evaluators:
  - name: checks
    methods: [static, integration, e2e]
    isolated: true
    files:
      package.json: rubricon:payments/kit/package.json
      package-lock.json: rubricon:payments/kit/package-lock.json
      kit: rubricon:payments/kit/src
      checks: checks
    environment: rubricon:payments/environments/checks.yml
    run: node checks/index.ts
    timeout: 600
solution:
  - solution
  - &mount-alipay
    file: server.js
    find: "app.use(orders);"
    replace: "app.use(orders, (await import('./alipay.js')).alipay);"
fake: [fake, *mount-alipay]
