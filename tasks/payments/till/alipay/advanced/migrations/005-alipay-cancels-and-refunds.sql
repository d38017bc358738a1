ALTER TABLE alipay_attempts ADD COLUMN cancelling INTEGER NOT NULL DEFAULT 0;

CREATE TABLE alipay_refunds (
  out_trade_no TEXT NOT NULL REFERENCES alipay_attempts,
  request_id TEXT NOT NULL,
  amount_fen INTEGER NOT NULL CHECK (amount_fen > 0),
  confirmed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (out_trade_no, request_id)
);
