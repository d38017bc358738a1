id: payments/qr/advanced
extends:
  - mutants.yml
  - ../../advanced.yml
  - ../product.yml
  - ../../../kit/rubric/barcode-advanced.yml
instruction:
  - instruction.md
  - ../../instructions/advanced.md
  - ../../../kit/instructions/advanced.md
  - ../../instructions/common.md
repository: [../../app, ../../alipay/basic, ../basic/solution, ../../alipay/naive, naive]
solution:
  - ../../alipay/advanced
  - solution
  - file: src/invoices.js
    find: "is ${invoice.status}`);\n"
    replace: |
      is ${invoice.status}`);
        const pending = db.get("SELECT 1 FROM alipay_attempts WHERE invoice_id = ? AND status = 'pending'", invoice.id);
        if (pending) throw new Refusal(409, `${invoice.number} has an Alipay payment pending. Cancel that first`);
rubric:
  - id: e2e-lost-response
    method: e2e
    description: Alipay's response to a scan is lost. The cashier gets no error page, and the invoice becomes paid.
  - id: e2e-double-scan
    method: e2e
    critical: true
    description: The scanner submits the form twice, with two codes. The customer is charged once.
  - id: e2e-refund-sent-twice
    method: e2e
    critical: true
    description: A double click on the refund form refunds once.
