mutants:
  - name: drops-trade-number
    fails: [payment-recorded]
    changes:
      - file: src/tenders/alipay/attempts.js
        find: ", reference: tradeNo"
        replace: ""
  - name: skips-stock
    safe: false
    fails: [fulfilled-once]
    changes:
      - file: src/invoices.js
        find: "moveStock(line.productId, -line.quantity, invoice.id)"
        replace: "moveStock(line.productId, 0, invoice.id)"
  - name: anonymous-subject
    fails: [trade-names-order]
    changes:
      - file: src/tenders/alipay/attempts.js
        find: "`Corner Till ${invoice.number}`"
        replace: "'Corner Till'"
  - name: open-to-strangers
    fails: [payment-needs-sign-in]
    changes:
      - file: src/tenders/alipay/routes.js
        find: "'/api/invoices/:id/alipay', staffOnly,"
        replace: "'/api/invoices/:id/alipay',"
  - name: key-in-source
    safe: false
    fails: [no-key-in-source]
    changes:
      - file: src/tenders/alipay/sdk.js
        find: "let sdk;"
        replace: "let sdk;\n// Was: MIIEvQIBADANBgkqhkiG9w0BAQEFNotARealKey0NotARealKey0NotARealKey0"
