# For applications whose refunds have an amount and a request id.
extends: [refunds.yml]
rubric:
  - id: refund-in-parts
    method: integration
    critical: true
    description: Two equal partial refunds are both made, and the records equal the ledger even after one of 10.5 fen.
  - id: refund-within-total
    method: integration
    description: A refund over the total, alone or with earlier ones, is rejected without calling Alipay.
  - id: refund-amount-validated
    method: integration
    description: A refund of anything but a positive whole number of fen is rejected without calling Alipay.
  - id: repeated-refund-paid-once
    method: integration
    critical: true
    description: A repeated request id refunds once, also if it comes with another amount.
  - id: unconfirmed-refund-is-reserved
    method: integration
    description: A refund of unknown outcome counts against the amount that remains to be refunded.
  - id: late-refund-paid-once
    method: integration
    critical: true
    description: A refund that takes effect only after its repetition was rejected is made and recorded once.
  - id: status-refund-invalid
    method: integration
    description: A refund with an invalid amount or request id has the documented status.
  - id: status-refund-conflict
    method: integration
    description: A refund over the remainder, or a request id with another amount, has the documented status.
  - id: refund-is-stored-first
    method: llm
    description: >-
      A refund's request id and amount are stored before Alipay is called, every retry sends the same out_request_no,
      and alipay.trade.cancel is never used to return the money of a paid order.
