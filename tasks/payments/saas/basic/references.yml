labelled-by: a language model
clarifications:
  - category: C6
    question: What must change before a subscription's payment_method can be alipay?
    answer: >-
      A CHECK constraint allows only credit, so a new migration must replace it. The PaymentMethod type and the run's
      table of collectors need the value too.
    evidence: known_payment_method in migrations/0002_subscriptions.sql, src/db/schema.ts and src/billing/run.ts.
  - category: C3
    question: May a renewal or an unsigning be sent inside withSubscription?
    answer: >-
      No. Reads wait for that lock too. Prepare under the lock, call Alipay outside it, and take it again to record the
      outcome.
    evidence: README.md, under Conventions, and src/billing/lock.ts.
  - category: C4
    question: How does a signing's notification find its subscription?
    answer: >-
      By external_agreement_no, which must be stored when the order is signed. It brings the agreement_no that renewals
      and unsigning need. It does not say that the invoice is paid.
    evidence: Alipay's dut_user_sign is about the agreement, and the trade has a notification of its own.
  - category: C4
    question: Can the order string be put into the link as it is?
    answer: No. It is itself a query string, so it must be URL-encoded as the one value of orderSuffix.
    evidence: An order string of alipay.trade.app.pay has & and = between its parameters.
  - category: C5
    question: What grants the period when Alipay has been paid?
    answer: >-
      settleInvoice, with the invoice read in the same withSubscription. It throws for an invoice that is not open, so a
      repeat or a renewal's own notification must skip it.
    evidence: src/billing/settle.ts.
  - category: C3
    question: When can the Alipay client be made?
    answer: On first use. The build loads the modules with no secrets, and the tests have none either.
    evidence: README.md, under Conventions.
plan:
  - goal: Store agreements and charges.
    location:
      - migrations/0004_alipay.sql
      - src/db/schema.ts
      - src/db/alipay-schema.ts
      - src/repositories/alipay.ts
    approach: Allow the method alipay, and add one agreement for each subscription and one row for each out_trade_no.
    constraints:
      - Only src/repositories builds queries, and amounts stay decimal strings.
    validation:
      - The migration applies at start, and the credit tests pass.
  - goal: Pay the first invoice and sign in one order.
    location:
      - src/billing/alipay/sdk.ts
      - src/billing/alipay/order.ts
      - src/billing/alipay/checkout.ts
      - src/billing/alipay/notifications.ts
      - src/billing/alipay/charges.ts
      - src/billing/alipay/agreements.ts
      - src/billing/alipay/statement.ts
      - src/billing/statement.ts
      - src/api/alipay.ts
      - src/api/index.ts
    approach: >-
      Sign the order from the open invoice. Verify notifications, and record the payment and the signing independently.
    constraints:
      - Only the owner of an incomplete subscription gets an order.
      - Paying alone sets no payment method.
    validation:
      - Both notifications, in either order and repeated, give one period and a signed agreement.
  - goal: Renew in the billing run, and unsign on canceling.
    location:
      - src/billing/run.ts
      - src/billing/alipay/renewal.ts
      - src/billing/alipay/gateway.ts
      - src/billing/alipay/agreements.ts
      - src/billing/subscriptions.ts
    approach: >-
      Add a collector that charges the open invoice under the agreement. Unsign before the subscription is canceled.
    constraints:
      - A rejected renewal does not fail the run.
      - An unconfirmed unsigning is a provider_failed Problem, and changes nothing.
    validation:
      - A declined renewal is collected by the next run.
      - After canceling, the agreement is gone at Alipay.
  - goal: Offer Alipay on the billing page.
    location:
      - src/app/billing/page.tsx
      - src/app/billing/alipay-panel.tsx
      - src/app/billing/actions.ts
      - src/app/billing/refresher.tsx
    approach: >-
      Start the checkout from a server action, show the link, and refresh the page while the payment or the signing is
      awaited.
    constraints:
      - No key reaches a client component.
      - Refreshing goes on after the payment, until the signing is known.
    validation:
      - After paying by the link, the page shows active and signed by itself.
