id: payments/order-qr/advanced
extends:
  - mutants.yml
  - ../../advanced.yml
  - ../product.yml
  - ../../../kit/rubric/offer-advanced.yml
  - ../../../kit/rubric/notifications-advanced.yml
instruction:
  - instruction.md
  - ../../instructions/advanced.md
  - ../../../kit/instructions/advanced.md
  - ../../instructions/common.md
repository: [../../app, ../../alipay/basic, ../basic/solution, ../../alipay/naive]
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
  - id: unpaid-code-stays-payable
    method: integration
    critical: true
    description: A code that is not yet scanned, or scanned but not paid, leaves the invoice unpaid and can be paid.
  - id: e2e-second-screen
    method: e2e
    description: A second screen gets the code that the first shows, and the first sees it paid.
  - id: e2e-lost-notification
    method: e2e
    description: The notification is lost, and the page still shows the invoice paid by itself.
