CREATE TABLE alipay_payments (
  id INT PRIMARY KEY AUTO_INCREMENT,
  booking_id INT NOT NULL REFERENCES bookings (id),
  out_trade_no VARCHAR(64) NOT NULL UNIQUE,
  status ENUM('pending', 'paid', 'failed') NOT NULL DEFAULT 'pending',
  cancelling BOOLEAN NOT NULL DEFAULT FALSE,
  started_at DATETIME(3) NOT NULL DEFAULT NOW(3),
  KEY (status)
);

CREATE TABLE alipay_refunds (
  payment_id INT NOT NULL REFERENCES alipay_payments (id),
  request_id VARCHAR(64) COLLATE utf8mb4_bin NOT NULL,
  amount DECIMAL(10, 2) NOT NULL,
  confirmed BOOLEAN NOT NULL DEFAULT FALSE,
  PRIMARY KEY (payment_id, request_id)
);

ALTER TABLE bookings MODIFY status ENUM('reserved', 'confirmed', 'cancelled', 'refunded') NOT NULL DEFAULT 'reserved';
