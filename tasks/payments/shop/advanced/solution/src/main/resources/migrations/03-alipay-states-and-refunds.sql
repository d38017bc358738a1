ALTER TABLE alipay_trades
  ADD state ENUM('PENDING', 'CANCELLING', 'PAID', 'CLOSED') NOT NULL DEFAULT 'PENDING',
  ADD started_at DATETIME NOT NULL DEFAULT NOW(),
  ADD INDEX (state);

UPDATE alipay_trades SET state = 'PAID'
WHERE order_number IN (SELECT order_number FROM transactions WHERE method = 'ALIPAY');

CREATE TABLE alipay_refunds (
  order_number VARCHAR(20) NOT NULL REFERENCES orders (number),
  request_id VARCHAR(64) COLLATE utf8mb4_bin NOT NULL,
  amount DECIMAL(10, 2) NOT NULL,
  state ENUM('UNCONFIRMED', 'CONFIRMED', 'REJECTED') NOT NULL,
  PRIMARY KEY (order_number, request_id)
);
