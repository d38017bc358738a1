id: payments/authorization-hold/basic
extends: [../project.yml, rubric.yml, mutants.yml]
scenario: basic
instruction: [../instructions/basic.md, ../instructions/common.md, ../../kit/instructions/basic.md]
repository: [../app]
solution: [solution]
fake:
  - fake
  - file: src/app.ts
    find: "app.route('/v1', cardRoutes);"
    replace: "app.route('/v1', cardRoutes).route('/v1', (await import('./deposits/alipay.js')).alipayRoutes);"
