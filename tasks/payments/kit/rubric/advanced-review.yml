# The design that instructions/advanced.md asks for.
rubric:
  - id: unknown-is-not-failure
    method: llm
    description: >-
      One place classifies Alipay's responses as success, rejection or unknown. Timeouts, broken connections, bad
      signatures, code 20000 and ACQ.SYSTEM_ERROR are all unknown, and no caller frees an order or a refundable amount
      on an unknown outcome.
  - id: one-way-to-settle
    method: llm
    description: >-
      Every report that a trade is paid goes through one function, which checks the order number and the amount, and
      changes the payment and the order in one transaction that does nothing the second time.
  - id: failures-are-logged
    method: llm
    description: >-
      A gateway call whose outcome is unknown is logged with its method and the order's number, and with no key or
      payment code. No error in background work is silently ignored or can end the process.
