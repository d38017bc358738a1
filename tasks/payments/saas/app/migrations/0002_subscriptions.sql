CREATE TABLE plans (
  code text PRIMARY KEY,
  name text NOT NULL,
  price numeric(10, 2) NOT NULL CHECK (price > 0),
  period_days integer NOT NULL CHECK (period_days >= 7)
);

CREATE TABLE subscriptions (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  account_id uuid NOT NULL REFERENCES accounts,
  plan_code text NOT NULL REFERENCES plans,
  status text NOT NULL DEFAULT 'incomplete' CHECK (status IN ('incomplete', 'active', 'past_due', 'canceled')),
  payment_method text CONSTRAINT known_payment_method CHECK (payment_method IN ('credit')),
  paid_until date,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE UNIQUE INDEX one_live_subscription ON subscriptions (account_id) WHERE status <> 'canceled';

CREATE SEQUENCE invoice_numbers START 100001;

CREATE TABLE invoices (
  number text PRIMARY KEY DEFAULT 'HB' || nextval('invoice_numbers'),
  subscription_id uuid NOT NULL REFERENCES subscriptions,
  period_start date NOT NULL,
  period_end date NOT NULL,
  amount numeric(10, 2) NOT NULL,
  status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'paid', 'void')),
  paid_with text,
  reference text,
  UNIQUE (subscription_id, period_start)
);
