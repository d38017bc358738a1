CREATE TABLE bookings (
  id INT PRIMARY KEY AUTO_INCREMENT,
  reference CHAR(10) NOT NULL UNIQUE,
  customer_id INT NOT NULL REFERENCES accounts (id),
  showing_id INT NOT NULL REFERENCES showings (id),
  status ENUM('reserved', 'confirmed', 'cancelled') NOT NULL DEFAULT 'reserved',
  total DECIMAL(10, 2) NOT NULL
);

CREATE TABLE taken_seats (
  showing_id INT NOT NULL,
  seat CHAR(2) NOT NULL,
  booking_id INT NOT NULL REFERENCES bookings (id),
  PRIMARY KEY (showing_id, seat)
);

CREATE TABLE tickets (
  code CHAR(12) PRIMARY KEY,
  booking_id INT NOT NULL REFERENCES bookings (id),
  seat CHAR(2) NOT NULL,
  admitted_at DATETIME
);

CREATE TABLE receipts (
  id INT PRIMARY KEY AUTO_INCREMENT,
  booking_id INT NOT NULL REFERENCES bookings (id),
  channel VARCHAR(20) NOT NULL,
  amount DECIMAL(10, 2) NOT NULL,
  external_id VARCHAR(64)
);
