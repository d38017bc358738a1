# The design that instructions/basic.md asks for.
rubric:
  - id: money-is-exact
    method: llm
    description: >-
      Amounts stay in the application's own exact representation, and are converted only where they are sent to Alipay
      or shown. No total is summed or compared as a fraction in floating point.
  - id: gateway-code-is-contained
    method: llm
    description: >-
      One module makes the Alipay client from the environment, and routes do not sign or build gateway requests
      themselves. No host, id or key is written into the code, and no key can reach a page or a response.
