solution:
  - solution
  - file: src/db/alipay-schema.ts
    find: "'signed' | 'ended'"
    replace: "'signed' | 'ending' | 'ended'"
  - file: src/db/alipay-schema.ts
    find: "    trade_no: string | null;\n"
    replace: "    trade_no: string | null;\n    status: Generated<'pending' | 'paid' | 'failed'>;\n    failed_at: Date | null;\n"

  - file: src/billing/alipay/checkout.ts
    find: "import { findOpenInvoice }"
    replace: "import { findPendingCharge } from '@/repositories/alipay-unresolved';\nimport { findOpenInvoice }"
  - file: src/billing/alipay/checkout.ts
    find: "return insertCharge("
    replace: "return (await findPendingCharge(tx, invoice.number)) ?? insertCharge("
  - file: src/billing/alipay/checkout.ts
    find: "charge && createOrderString(charge)"
    replace: "charge?.status === 'pending' ? createOrderString(charge) : undefined"

  - file: src/billing/credit.ts
    find: "import { getBalance,"
    replace: "import { findPendingCharge } from '@/repositories/alipay-unresolved';\nimport { getBalance,"
  - file: src/billing/credit.ts
    find: "'There is no open invoice');\n"
    replace: |
      'There is no open invoice');
          const pending = await findPendingCharge(tx, invoice.number);
          if (pending?.kind === 'renewal') throw new Problem('conflict', 'Alipay is still collecting this invoice');

  - file: src/billing/subscriptions.ts
    find: "{ unsignAgreement }"
    replace: "{ markEnding, unsignAgreement }"
  - file: src/billing/subscriptions.ts
    find: "  await unsignAgreement(id);\n"
    replace: ""
  - file: src/billing/subscriptions.ts
    find: "payment_method: null });\n  });\n"
    replace: "payment_method: null });\n    await markEnding(tx, id);\n  });\n  await unsignAgreement(id);\n"

  - file: src/billing/statement.ts
    find: "import { getAlipayStatement }"
    replace: "import { reconcileSubscription } from './alipay/reconcile';\nimport { getAlipayStatement }"
  - file: src/billing/statement.ts
    find: "  return withSubscription("
    replace: "  await reconcileSubscription(id);\n  return withSubscription("

  - file: src/billing/run.ts
    find: "import { renewWithAlipay }"
    replace: "import { reconcileBeforeRun } from './alipay/reconcile';\nimport { renewWithAlipay }"
  - file: src/billing/run.ts
    find: "  const report ="
    replace: "  await reconcileBeforeRun(only);\n  const report ="

  - file: src/app/billing/alipay-panel.tsx
    find: "alipay_agreement } = statement"
    replace: "alipay_agreement, alipay_charge } = statement"
  - file: src/app/billing/alipay-panel.tsx
    find: "      </p>\n"
    replace: "      </p>\n      <p>\n        Latest charge: <span id=\"alipay-charge\">{alipay_charge}</span>\n      </p>\n"
  - file: src/app/billing/alipay-panel.tsx
    find: "{shouldRefresh &&"
    replace: "{(shouldRefresh || alipay_charge === 'pending') &&"
