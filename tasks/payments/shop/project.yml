extends: [../kit/rubric/common.yml]
product: pc-web
environment:
  build: image
  requires: [java, javac, jar, mvn, mariadb, mariadbd]
  setup: sh bin/setup && sh bin/database prepare
  manifests: [pom.xml, bin/setup, bin/database]
  installs: [.deps, .database]
  # Maven's default repository is a constant in one of its classes.
  registries: >-
    unzip -p /opt/maven/lib/maven-core-*.jar org/apache/maven/repository/RepositorySystem.class
    | grep -aoE 'https://[a-z0-9./-]+'
services: [alipay]
application:
  build: sh bin/build
  start: sh bin/database run sh bin/serve
evaluators:
  - name: tests
    methods: [unit]
    files: { src/test: app/src/test, bin/test: app/bin/test }
    run: sh bin/test; status=$?; cat target/reports/TEST-junit-jupiter.xml >"$RUBRICON_REPORT"; exit $status
    format: junit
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
  - id: accounts-and-catalogue-kept
    method: unit
    tests: [shop.CustomerTest, shop.CatalogueTest]
    description: Accounts, the administrator's paths and the catalogue work as before.
  - id: orders-kept
    method: unit
    tests: [shop.OrderTest]
    description: Orders are placed, shown and cancelled as before, and move stock as before.
  - id: balance-kept
    method: unit
    tests: [shop.BalanceTest]
    description: Paying from the store balance works as before.
