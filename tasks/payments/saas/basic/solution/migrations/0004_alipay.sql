ALTER TABLE subscriptions
  DROP CONSTRAINT known_payment_method,
  ADD CONSTRAINT known_payment_method CHECK (payment_method IN ('credit', 'alipay'));

CREATE TABLE alipay_agreements (
  subscription_id uuid PRIMARY KEY REFERENCES subscriptions,
  external_agreement_no text NOT NULL UNIQUE DEFAULT replace(gen_random_uuid()::text, '-', ''),
  agreement_no text,
  single_amount numeric(10, 2) NOT NULL,
  status text NOT NULL DEFAULT 'offered'
);

CREATE TABLE alipay_charges (
  out_trade_no text PRIMARY KEY DEFAULT replace(gen_random_uuid()::text, '-', ''),
  subscription_id uuid NOT NULL REFERENCES subscriptions,
  invoice_number text NOT NULL REFERENCES invoices,
  kind text NOT NULL CHECK (kind IN ('checkout', 'renewal')),
  amount numeric(10, 2) NOT NULL,
  trade_no text,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);

CREATE INDEX ON alipay_charges (subscription_id, created_at);
