labelled-by: a language model
clarifications:
  - category: C3
    question: What keeps overlapping runs, or a run after a crash, from charging twice?
    answer: >-
      A pending charge committed before the call, guarded by the row lock or a constraint. A lock in memory does not
      work, and the row lock may not be held during the call.
    evidence: README.md, under Conventions. src/billing/alipay/renewal.ts adds a new charge on every try.
  - category: C4
    question: Is ACQ.TRADE_HAS_SUCCESS a rejection of a renewal?
    answer: >-
      No. A run or the SDK may send the same number again, so it can be the response to our own successful charge. Leave
      the charge pending, and query.
    evidence: Alipay gives it for a repeated number that is paid, and alipay-sdk resends when a connection drops.
  - category: C6
    question: What tells a repeated notification from money for an invoice that is no longer open?
    answer: >-
      The charge's own state. The invoice is not open in either case, so going by the invoice would add credit on every
      repeat.
    evidence: recordPayment in src/billing/alipay/charges.ts looks only at the invoice's status.
  - category: C4
    question: How is an agreement queried before its agreement_no is known?
    answer: >-
      By external_agreement_no, with the personal_product_code and sign_scene that it was offered with. The status
      NORMAL means signed.
    evidence: Alipay's alipay.user.agreement.query, and agreementScene in src/billing/alipay/order.ts.
  - category: C6
    question: How is a price compared with single_amount?
    answer: In exact fen, with exceeds. Both are strings, which compare wrongly as text and must not become numbers.
    evidence: src/billing/units.ts, and README.md, under Conventions.
plan:
  - goal: Classify Alipay's responses in one place.
    location:
      - src/billing/alipay/gateway.ts
    approach: Verify each response within the gateway timeout, and return success, rejected or unknown.
    constraints:
      - System errors and untrusted responses are unknown, and are logged with no key.
    validation:
      - A run outlasts a gateway timeout, and renews the next customer.
  - goal: Give charges a state, and record each payment once.
    location:
      - migrations/0005_alipay_outcomes.sql
      - src/db/alipay-schema.ts
      - src/repositories/alipay-unresolved.ts
      - src/billing/alipay/charges.ts
      - src/billing/alipay/checkout.ts
      - src/billing/alipay/notifications.ts
      - src/billing/credit.ts
    approach: >-
      Allow one pending charge for an invoice, and reuse it at checkout. Pass every report to one function that matches
      it, and settles the invoice or adds credit.
    constraints:
      - The migration copes with existing charges.
      - Credit is rejected during a pending renewal, but not a pending first order.
    validation:
      - A payment for a voided invoice adds credit once, however often it is notified.
  - goal: Renew with one number until its outcome is known.
    location:
      - src/billing/alipay/renewal.ts
    approach: >-
      Query a pending charge, and resend it only if Alipay has no such trade. Otherwise claim a new one under the lock,
      and call outside it.
    constraints:
      - Nothing is sent over single_amount, or without a signed agreement.
      - A rejection fails the charge only if a query then finds no trade. Runs still query a recently failed renewal.
    validation:
      - Three overlapping runs make one charge.
      - A lost request is sent again under the same number.
  - goal: Let agreements move only forward.
    location:
      - src/billing/alipay/agreements.ts
      - src/billing/alipay/notifications.ts
      - src/billing/subscriptions.ts
    approach: >-
      Sign only an offered agreement, and end it on an unsigning or when Alipay does not know it. Canceling marks it
      ending in its transaction, and unsigns afterwards.
    constraints:
      - A notification with another agreement_no changes nothing.
      - A signing after canceling goes straight to ending.
    validation:
      - Canceling succeeds during an outage, and a later run ends the agreement.
  - goal: Reconcile in runs and on reads.
    location:
      - src/billing/alipay/reconcile.ts
      - src/billing/run.ts
      - src/billing/statement.ts
      - src/billing/alipay/statement.ts
      - src/app/billing/alipay-panel.tsx
    approach: >-
      Query pending charges and unconfirmed agreements before a run or a statement, and retry unsignings in runs. Show the
      charge, and refresh the page while it is pending.
    constraints:
      - Canceled subscriptions and those not due are covered.
    validation:
      - With both notifications lost, the page shows the payment and the agreement by itself.
