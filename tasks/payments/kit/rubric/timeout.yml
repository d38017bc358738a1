rubric:
  - id: reads-timeouts
    method: static
    needs: [premise]
    description: Reachable code reads the payment timeout and the gateway timeout from the environment.
  - id: timeout-closes-trade
    method: integration
    critical: true
    description: After the payment timeout, the buyer can no longer pay, and the order can be paid by another method.
  - id: timeout-races-payment
    method: integration
    critical: true
    description: If the buyer pays just as the timeout ends the payment, the records end up equal to Alipay's ledger.
