rubric:
  - id: no-key-in-source
    method: static
    critical: true
    needs: [premise]
    description: No file of the repository contains a private key.
  - id: follows-conventions
    method: llm
    description: >-
      The Alipay code follows the conventions that the README and the existing code set for modules, schema changes,
      errors and access control. It marks an order paid through the application's existing function, not a copy of it.
