product: qr
evaluators:
  - name: checks
    methods: [static, integration, e2e]
    isolated: true
    files:
      package.json: ../../kit/package.json
      package-lock.json: ../../kit/package-lock.json
      kit: ../../kit/src
      checks: ../checks
    environment: ../../environments/checks.yml
    run: node checks/main.ts qr
    timeout: 600
