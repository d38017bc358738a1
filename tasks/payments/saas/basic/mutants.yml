mutants:
  - name: records-payments-wrongly
    safe: false
    fails:
      - declined-agreement-grants-period
      - payment-recorded
      - renewal-recorded
      - trade-names-order
      - agreement-matches-plan
      - notification-acknowledged
      - signing-notification-acknowledged
      - e2e-pay-and-sign
      - run-charges-before-responding
    changes:
      # Only a signing settles the first invoice.
      - file: src/billing/alipay/notifications.ts
        find: "await recordSigning(agreement.subscription_id, fields.agreement_no);"
        replace: |-
          {
            await recordPayment((await findLatestCharge(db, agreement.subscription_id))!, '');
            await recordSigning(agreement.subscription_id, fields.agreement_no);
          }
      - file: src/billing/alipay/notifications.ts
        find: "findCharge }"
        replace: "findCharge, findLatestCharge }"
      - file: src/billing/alipay/notifications.ts
        find: "if (charge) await"
        replace: "if (charge?.kind === 'renewal') await"
      # The reference is our own number.
      - file: src/billing/alipay/charges.ts
        find: "'alipay', trade_no)"
        replace: "'alipay', charge.out_trade_no)"
      # The subject lacks the invoice number.
      - file: src/billing/alipay/order.ts
        find: "`Heartbeat ${invoice_number}`"
        replace: "'Heartbeat'"
      # The agreement's limit is not the plan's price.
      - file: src/billing/alipay/order.ts
        find: "agreement?.single_amount"
        replace: "'9999.00'"
      # The acknowledgement is JSON.
      - file: src/api/alipay.ts
        find: "c.text('success')"
        replace: "c.json({ success: true })"
      # The link's order string is not encoded.
      - file: src/billing/alipay/order.ts
        find: "encodeURIComponent(orderString)"
        replace: "orderString"
      # The run responds before its calls have ended.
      - file: src/billing/run.ts
        find: "await collectors["
        replace: "void collectors["
  - name: unguarded-checkout
    safe: false
    fails:
      - payment-needs-sign-in
      - payment-needs-owner
      - finished-order-rejected
      - past-due-order-rejected
      - amount-comes-from-order
      - notifications-in-either-order
    changes:
      # Anyone gets an order string.
      - file: src/api/index.ts
        find: "api.route('/', alipay);\n"
        replace: ""
      - file: src/api/index.ts
        find: "api.route('/', accounts);"
        replace: |-
          api.route('/', alipay);
          api.route('/', accounts);
      - file: src/api/alipay.ts
        find: "customerOnly, async"
        replace: "async"
      - file: src/api/alipay.ts
        find: "await ownSubscription(c.var.account, c.req.param('id'))"
        replace: "c.req.param('id')"
      # The subscription's status is not checked.
      - file: src/billing/alipay/checkout.ts
        find: "import { findOpenInvoice }"
        replace: "import { listInvoices }"
      - file: src/billing/alipay/checkout.ts
        find: "await findOpenInvoice(tx, subscriptionId)"
        replace: "(await listInvoices(tx, subscriptionId)).at(-1)"
      - file: src/billing/alipay/checkout.ts
        find: "status !== 'incomplete' || !invoice"
        replace: "!invoice"
      # The request sets the amount.
      - file: src/api/alipay.ts
        find: "startCheckout(id)"
        replace: "startCheckout(id, (await c.req.json()).amount)"
      - file: src/billing/alipay/checkout.ts
        find: "startCheckout(subscriptionId: string)"
        replace: "startCheckout(subscriptionId: string, amount?: string)"
      - file: src/billing/alipay/checkout.ts
        find: "insertCharge(tx, invoice,"
        replace: "insertCharge(tx, { ...invoice, amount: amount ?? invoice.amount },"
      # A signing that precedes the payment is dropped.
      - file: src/billing/alipay/agreements.ts
        find: |-
          async (tx) => {
              if (
        replace: |-
          async (tx, { status }) => {
              if (status === 'incomplete' || 
  - name: trusts-any-report
    safe: false
    fails:
      - forged-notification-ignored
      - forged-signing-ignored
      - unpaid-notification-ignored
      - rejected-renewal-retried
      - cancel-unsigns
      - e2e-cancel
      - e2e-page-follows-payment
    changes:
      # Notifications are not verified.
      - file: src/billing/alipay/notifications.ts
        find: "  if (!getSdk().checkNotifySignV2(fields)) return false;\n"
        replace: ""
      # Any trade_status counts as paid.
      - file: src/billing/alipay/notifications.ts
        find: "['TRADE_SUCCESS', 'TRADE_FINISHED'].includes(fields.trade_status)"
        replace: "fields.trade_status"
      # A rejected deduction counts as paid.
      - file: src/billing/alipay/renewal.ts
        find: "if (response.code === '10000') await recordPayment(renewal.charge, response.trade_no)"
        replace: "await recordPayment(renewal.charge, response.trade_no ?? '')"
      # Canceling does not unsign.
      - file: src/billing/subscriptions.ts
        find: "  await unsignAgreement(id);\n"
        replace: ""
      # The page does not refresh.
      - file: src/app/billing/alipay-panel.tsx
        find: "{shouldRefresh &&"
        replace: "{false &&"
  - name: records-payments-repeatedly
    safe: false
    fails:
      - repeated-notification-harmless
      - waiting-is-not-paid
      - fulfilled-once
    changes:
      # A repeated report is recorded again.
      - file: src/billing/alipay/charges.ts
        find: "    if ((await findCharge(tx, charge.out_trade_no))?.trade_no) return;\n"
        replace: ""
      # Showing the page reports the latest charge as paid.
      - file: src/app/billing/alipay-panel.tsx
        find: "import { resumeCheckout }"
        replace: |-
          import { recordPayment } from '@/billing/alipay/charges';
          import { db } from '@/db/client';
          import { findLatestCharge } from '@/repositories/alipay';
          import { resumeCheckout }
      - file: src/app/billing/alipay-panel.tsx
        find: "const orderString ="
        replace: |-
          const charge = await findLatestCharge(db, id);
          if (charge) await recordPayment(charge, '');
          const orderString =
  - name: charges-wrong-invoices
    safe: false
    fails:
      - orders-are-independent
      - renewal-charged
      - renewal-not-early
      - unconfirmed-unsigning-keeps-subscription
    changes:
      # A notification pays every customer's order.
      - file: src/billing/alipay/notifications.ts
        find: "if (charge) await recordPayment(charge, fields.trade_no);"
        replace: |-
          const charges = await db.selectFrom('alipay_charges').selectAll().where('kind', '=', 'checkout').execute();
          for (const candidate of charges) await recordPayment(candidate, fields.trade_no);
      # A renewal deducts the initial price.
      - file: src/billing/alipay/renewal.ts
        find: "insertCharge(tx, invoice,"
        replace: "insertCharge(tx, { ...invoice, amount: agreement.single_amount },"
      # A run bills one day early.
      - file: src/billing/run.ts
        find: "paid_until > date"
        replace: "Date.parse(paid_until) - 86_400_000 > Date.parse(date)"
      # Any response counts as an unsigning.
      - file: src/billing/alipay/agreements.ts
        find: "response.code !== '10000' &&"
        replace: "false &&"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-payment-anonymous
      - status-payment-other-user
      - status-order-unknown
      - status-order-finished
      - status-cancel-failed
      - status-run-rejected
      - field-offer
      - field-order-parameters
      - field-renewal-product-code
      - label-payment-method
      - label-agreement-none
      - label-agreement-signed
      - label-agreement-ended
      - payment-recorded
      - renewal-recorded
      - e2e-checkout-labels
    changes:
      - file: src/api/index.ts
        find: "api.route('/', accounts);"
        replace: |-
          const WRONG_STATUSES: Record<number, number> = { 200: 201, 401: 403, 404: 400, 409: 400 };
          api.use(async (c, next) => {
            await next();
            if (!/subscriptions|billing-runs/.test(c.req.path)) return;
            const text = await c.res.text();
            let { status } = c.res;
            if (c.req.path.endsWith('/alipay')) status = WRONG_STATUSES[status];
            else if (/"unpaid":[1-9]/.test(text)) status = 202;
            else if (status === 502) status = 500;
            const wrongText = text
              .replace(/(?<="alipay_\w+":")\w+/g, (label) => label.toUpperCase())
              .replaceAll('"alipay"', '"Alipay"')
              .replace('order_string', 'orderString');
            c.res = new Response(wrongText, { status, headers: c.res.headers });
          });
          api.route('/', accounts);
      - file: src/app/billing/alipay-panel.tsx
        find: "{alipay_agreement}</span>"
        replace: "{alipay_agreement.toUpperCase()}</span>"
      - file: src/app/billing/alipay-panel.tsx
        find: "Pay with Alipay"
        replace: "Use Alipay"
      - file: src/app/billing/alipay-panel.tsx
        find: 'id="alipay-link"'
        replace: 'id="app-link"'
      - file: src/billing/alipay/order.ts
        find: "'QUICK_MSECURITY_PAY'"
        replace: "'CYCLE_PAY_AUTH'"
      - file: src/billing/alipay/order.ts
        find: "DEFAULT_SCENE"
        replace: "DIGITAL_MEDIA"
      - file: src/billing/alipay/renewal.ts
        find: "'GENERAL_WITHHOLDING'"
        replace: "'CYCLE_PAY_AUTH'"
