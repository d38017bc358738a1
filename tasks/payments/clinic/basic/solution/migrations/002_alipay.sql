ALTER TABLE receipts MODIFY method ENUM('cash', 'insurance', 'alipay') NOT NULL;

CREATE TABLE alipay_payments (
    id INT AUTO_INCREMENT PRIMARY KEY,
    appointment_id INT NOT NULL REFERENCES appointments (id),
    out_trade_no VARCHAR(64) NOT NULL UNIQUE,
    state ENUM('pending', 'paid') NOT NULL DEFAULT 'pending'
) CHARACTER SET utf8mb4;
