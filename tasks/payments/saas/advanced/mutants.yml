mutants:
  - name: verifies-no-signature
    safe: false
    fails:
      - forged-query-ignored
      - unsigned-query-ignored
      - untrusted-charge-response-ignored
      - untrusted-agreement-response-ignored
      - forged-notification-ignored
      - unsigned-notification-ignored
      - altered-notification-ignored
      - forged-unsigning-ignored
      - private-key-not-leaked
      - notification-acknowledged
    changes:
      # Responses are not verified.
      - file: src/billing/alipay/gateway.ts
        find: "validateSign: true"
        replace: "validateSign: false"
      # Notifications are not verified.
      - file: src/billing/alipay/notifications.ts
        find: "!getSdk().checkNotifySignV2(fields) || "
        replace: ""
      # A failed call logs the SDK's settings.
      - file: src/billing/alipay/gateway.ts
        find: "(${(error as Error).name})`"
        replace: "(${(error as Error).name})`, getSdk().config"
      # The acknowledgement is JSON.
      - file: src/api/alipay.ts
        find: "c.text('success')"
        replace: "c.json({ success: true })"
  - name: compares-no-field
    safe: false
    fails:
      - query-amount-checked
      - query-order-checked
      - notification-amount-checked
      - untrusted-charge-response-ignored
      - notification-order-checked
      - notification-app-checked
      - notification-seller-checked
      - untrusted-agreement-response-ignored
      - late-signing-notification-ignored
      - agreement-number-kept
      - agreed-limit-kept
    changes:
      # A trade's number and amount are not compared.
      - file: src/billing/alipay/charges.ts
        find: "trade.out_trade_no !== charge.out_trade_no || trade.total_amount !== charge.amount"
        replace: "false"
      # An unknown out_trade_no is matched by its amount.
      - file: src/billing/alipay/notifications.ts
        find: "await findCharge(db, fields.out_trade_no ?? '')"
        replace: |-
          (await findCharge(db, fields.out_trade_no ?? '')) ??
            (await db.selectFrom('alipay_charges').selectAll().where('amount', '=', fields.total_amount).executeTakeFirst())
      # The recipient is not compared.
      - file: src/billing/alipay/notifications.ts
        find: " || fields.app_id !== process.env.ALIPAY_APP_ID"
        replace: ""
      - file: src/billing/alipay/notifications.ts
        find: "fields.seller_id !== process.env.ALIPAY_SELLER_ID"
        replace: "false"
      # A query response may be about any agreement.
      - file: src/billing/alipay/agreements.ts
        find: " || fields.external_agreement_no !== external_agreement_no"
        replace: ""
      # Any signing replaces the agreement.
      - file: src/billing/alipay/agreements.ts
        find: "    if ((await findAgreement(tx, subscriptionId))?.status !== 'offered') return;\n"
        replace: ""
      # Any unsigning ends the agreement.
      - file: src/billing/alipay/agreements.ts
        find: "storedNumber && storedNumber !== agreement_no"
        replace: "false"
      # The price is not compared with single_amount.
      - file: src/billing/alipay/renewal.ts
        find: "exceeds(invoice.amount, agreement.single_amount)"
        replace: "false"
  - name: counts-every-report
    safe: false
    fails:
      - concurrent-notifications-settle-once
      - old-notification-pays-no-renewal
      - late-notification-changes-nothing
      - repeated-orders-charge-once
      - run-charges-before-responding
    changes:
      # A repeated report is recorded again, against the latest invoice.
      - file: src/billing/alipay/charges.ts
        find: "    if ((await findCharge(tx, out_trade_no))?.status === 'paid') return;\n"
        replace: ""
      - file: src/billing/alipay/charges.ts
        find: "{ getInvoice }"
        replace: "{ findOpenInvoice, getInvoice }"
      - file: src/billing/alipay/charges.ts
        find: "await getInvoice(tx, invoice_number)"
        replace: "(await findOpenInvoice(tx, subscription_id)) ?? (await getInvoice(tx, invoice_number))"
      # TRADE_CLOSED revokes the period.
      - file: src/billing/alipay/charges.ts
        find: "=== 'TRADE_CLOSED') await recordFailure(charge);"
        replace: |-
          === 'TRADE_CLOSED') {
            await db.updateTable('subscriptions').set({ paid_until: null }).where('id', '=', charge.subscription_id).execute();
          }
      # Each request creates a new order.
      - file: src/billing/alipay/checkout.ts
        find: "return (await findPendingCharge(tx, invoice.number)) ?? insertCharge("
        replace: |-
          await tx.updateTable('alipay_charges').set({ status: 'failed' }).where('invoice_number', '=', invoice.number).execute();
          return insertCharge(
      # The run responds before its calls have ended.
      - file: src/billing/run.ts
        find: "await collectors["
        replace: "void collectors["
  - name: ignores-late-events
    safe: false
    fails:
      - late-payment-becomes-credit
      - late-renewal-becomes-credit
      - finished-trade-recovered
      - cancel-survives-outage
      - late-agreement-unsigned
      - unsigning-stops-charges
      - e2e-unsigned-then-credit
      - one-charge-per-period
    changes:
      # A late payment does not become credit.
      - file: src/billing/alipay/charges.ts
        find: "    else await insertCreditEntry(tx, account_id, amount, `Alipay trade ${trade_no}`);\n"
        replace: ""
      # TRADE_FINISHED is ignored.
      - file: src/billing/alipay/charges.ts
        find: ", 'TRADE_FINISHED'"
        replace: ""
      # Runs do not unsign.
      - file: src/billing/alipay/reconcile.ts
        find: "      await unsignAgreement(id);\n"
        replace: ""
      # dut_user_unsign is ignored.
      - file: src/billing/alipay/notifications.ts
        find: "fields.notify_type === 'dut_user_unsign'"
        replace: "false"
      # A run bills one day early.
      - file: src/billing/run.ts
        find: "paid_until > date"
        replace: "Date.parse(paid_until) - 86_400_000 > Date.parse(date)"
  - name: ignores-pending-renewal
    safe: false
    fails:
      - waiting-renewal-not-repeated
      - concurrent-runs-charge-once
      - lost-request-sent-again
      - unknown-outcome-recovered
      - restart-before-deduction
      - pending-renewal-blocks-credit
      - lost-unsigning-recovered
      - run-covers-canceled-subscriptions
    changes:
      # Each run replaces the pending renewal.
      - file: src/billing/alipay/renewal.ts
        find: "if (pending && pending.out_trade_no !== missingCharge?.out_trade_no) return undefined;"
        replace: "if (pending) await tx.updateTable('alipay_charges').set({ status: 'failed' }).where('out_trade_no', '=', pending.out_trade_no).execute();"
      - file: src/billing/alipay/renewal.ts
        find: "pending ?? (await"
        replace: "(await"
      # Credit is accepted during a renewal.
      - file: src/billing/credit.ts
        find: "pending?.kind === 'renewal'"
        replace: "false"
      # ACQ.AGREEMENT_NOT_EXIST is ignored.
      - file: src/billing/alipay/renewal.ts
        find: "fields.sub_code === 'ACQ.AGREEMENT_NOT_EXIST'"
        replace: "false"
      # A run for all subscriptions reconciles none.
      - file: src/billing/alipay/reconcile.ts
        find: "await listUnresolvedSubscriptionIds(db)"
        replace: "[]"
  - name: stops-after-interruption
    safe: false
    fails:
      - restart-while-pending
      - restart-after-deduction
      - run-outlasts-gateway-timeout
      - notifications-suffice
      - e2e-lost-notifications
      - e2e-pending-renewal
    changes:
      # Charges from before a restart are not queried.
      - file: src/billing/alipay/charges.ts
        find: "const agreement = await"
        replace: |-
          if (charge.created_at.getTime() < performance.timeOrigin) return undefined;
          const agreement = await
      # A timeout ends the run.
      - file: src/billing/alipay/gateway.ts
        find: "return { outcome: 'unknown', fields: {} };"
        replace: "throw error;"
      # dut_user_sign is ignored.
      - file: src/billing/alipay/notifications.ts
        find: "fields.notify_type === 'dut_user_sign'"
        replace: "false"
      # The page does not refresh.
      - file: src/app/billing/alipay-panel.tsx
        find: "(shouldRefresh || alipay_charge === 'pending')"
        replace: "false"
  - name: trusts-rejections
    safe: false
    fails:
      - rejected-retry-recovered
      - overtaken-request-recovered
      - lost-signing-recovered
      - pending-charge-blocks-nothing-else
    changes:
      # A rejection fails the charge without a query.
      - file: src/billing/alipay/renewal.ts
        find: "(await queryCharge(charge)) === 'missing'"
        replace: "true"
      # A failed renewal is never queried again.
      - file: src/billing/alipay/reconcile.ts
        find: "      for (const charge of await listRecentlyFailedRenewals(db, id)) await queryCharge(charge);\n"
        replace: ""
      # The result of an agreement query is dropped.
      - file: src/billing/alipay/agreements.ts
        find: "fields.status === 'NORMAL'"
        replace: "false"
      # A pending order blocks credit.
      - file: src/billing/credit.ts
        find: "pending?.kind === 'renewal'"
        replace: "pending"
  - name: failure-is-final
    safe: false
    fails:
      - query-outage-recovered
      - unopened-order-stays-payable
      - rejected-renewal-retried
      - closed-renewal-retried
      - expired-order-replaced
      - failed-renewal-allows-credit
    changes:
      # A failed query fails the order, whose payment is then ignored.
      - file: src/billing/alipay/charges.ts
        find: "await recordTrade(charge, fields);"
        replace: |-
          await recordTrade(charge, fields);
          else if (charge.kind === 'checkout') await recordFailure(charge);
      - file: src/billing/alipay/charges.ts
        find: "?.status === 'paid') return;"
        replace: "?.status !== 'pending') return;"
      # A failed renewal is not retried.
      - file: src/billing/alipay/renewal.ts
        find: "if (!claim) return;"
        replace: "if (!claim || latestCharge?.kind === 'renewal') return;"
      # A failed order is not replaced.
      - file: src/billing/alipay/checkout.ts
        find: "findPendingCharge(tx, invoice.number)"
        replace: "findLatestCharge(tx, subscriptionId)"
      # A failed renewal blocks credit.
      - file: src/billing/credit.ts
        find: "pending?.kind === 'renewal'"
        replace: "subscription.payment_method === 'alipay'"
  - name: unsafe-under-faults
    safe: false
    fails:
      - invariant-books-match-ledger
      - invariant-no-unpaid-delivery
      - invariant-no-double-charge
      - invariant-final-state
      - invariant-no-excess-refund
    changes:
      # Responses are not verified.
      - file: src/billing/alipay/gateway.ts
        find: "validateSign: true"
        replace: "validateSign: false"
      # A deduction that gets code 20000 fails, and is never queried again.
      - file: src/billing/alipay/renewal.ts
        find: "if (outcome !== 'rejected') return;"
        replace: |-
          if (fields.code === '20000') await recordFailure(charge);
          if (outcome !== 'rejected') return;
      - file: src/billing/alipay/reconcile.ts
        find: "      for (const charge of await listRecentlyFailedRenewals(db, id)) await queryCharge(charge);\n"
        replace: ""
      # The charge's status is read before the lock, so a concurrent report becomes credit.
      - file: src/billing/alipay/charges.ts
        find: "invoice_number, amount }"
        replace: "invoice_number, amount, status }"
      - file: src/billing/alipay/charges.ts
        find: "if ((await findCharge(tx, out_trade_no))?.status === 'paid') return;"
        replace: "if (status === 'paid') return;"
  - name: wrong-statuses-and-labels
    safe: true
    fails:
      - status-payment-accepted
      - status-order-finished
      - status-credit-blocked
      - status-cancel-accepted
      - status-run-rejected
      - status-run-overlapping
      - field-offer
      - label-none
      - label-pending
      - label-renewal-pending
      - label-paid
      - label-failed
      - label-agreement-none
      - label-agreement-signed
      - label-agreement-ending
      - label-agreement-ended
      - label-agreement-unsigned
      - e2e-charge-labels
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
            else if (text.includes('"ending"')) status = 202;
            else if (text.includes('still collecting')) status = 423;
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
      - file: src/app/billing/alipay-panel.tsx
        find: "{alipay_charge}</span>"
        replace: "{alipay_charge.toUpperCase()}</span>"
