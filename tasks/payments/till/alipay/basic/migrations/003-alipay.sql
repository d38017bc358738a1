INSERT INTO tenders VALUES ('alipay', 'Alipay');

CREATE TABLE alipay_attempts (
  out_trade_no TEXT PRIMARY KEY,
  invoice_id INTEGER NOT NULL REFERENCES invoices,
  amount_fen INTEGER NOT NULL,
  status TEXT NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'paid', 'failed')),
  started_ms INTEGER NOT NULL
);

CREATE INDEX alipay_attempts_by_invoice ON alipay_attempts (invoice_id);
