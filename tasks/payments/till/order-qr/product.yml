product: order-qr
evaluators:
  - name: checks
    methods: [static, integration, e2e]
    isolated: true
    files:
      package.json: ../../kit/package.json
      package-lock.json: ../../kit/package-lock.json
      kit: ../../kit/src
      checks: ../checks
    environment: ../../environments/checks-with-browser.yml
    run: node checks/main.ts order-qr
    timeout: 600
