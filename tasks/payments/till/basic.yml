extends: [project.yml, ../kit/rubric/basic.yml, mutants/basic.yml]
scenario: basic
repository: [app]
fake:
  - fake
  - file: src/app.js
    find: "app.use('/api', api);"
    replace: "app.use('/api', api, (await import('./alipay.js')).alipay);"
