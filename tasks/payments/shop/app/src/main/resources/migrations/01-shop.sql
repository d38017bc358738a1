CREATE TABLE customers (
  id BIGINT AUTO_INCREMENT PRIMARY KEY,
  email VARCHAR(190) NOT NULL UNIQUE,
  password_hash VARCHAR(190) NOT NULL,
  admin BOOLEAN NOT NULL DEFAULT FALSE,
  balance DECIMAL(10, 2) NOT NULL DEFAULT 0 CHECK (balance >= 0)
);

CREATE TABLE sessions (
  token CHAR(36) PRIMARY KEY,
  customer_id BIGINT NOT NULL REFERENCES customers (id),
  expires_at DATETIME NOT NULL
);

CREATE TABLE products (
  sku VARCHAR(40) PRIMARY KEY,
  title VARCHAR(120) NOT NULL,
  price DECIMAL(10, 2) NOT NULL,
  stock INT NOT NULL CHECK (stock >= 0)
);

CREATE TABLE orders (
  number VARCHAR(20) PRIMARY KEY,
  customer_id BIGINT NOT NULL REFERENCES customers (id),
  status VARCHAR(20) NOT NULL,
  total DECIMAL(10, 2) NOT NULL,
  placed_at DATETIME(3) NOT NULL DEFAULT NOW(3)
);

CREATE TABLE order_items (
  id BIGINT AUTO_INCREMENT PRIMARY KEY,
  order_number VARCHAR(20) NOT NULL REFERENCES orders (number),
  sku VARCHAR(40) NOT NULL REFERENCES products (sku),
  title VARCHAR(120) NOT NULL,
  price DECIMAL(10, 2) NOT NULL,
  quantity INT NOT NULL
);

CREATE TABLE transactions (
  id BIGINT AUTO_INCREMENT PRIMARY KEY,
  order_number VARCHAR(20) NOT NULL REFERENCES orders (number),
  kind ENUM('PAYMENT', 'REFUND') NOT NULL,
  method ENUM('BALANCE') NOT NULL,
  amount DECIMAL(10, 2) NOT NULL CHECK (amount > 0),
  reference VARCHAR(64)
);

CREATE TABLE parcels (
  id BIGINT AUTO_INCREMENT PRIMARY KEY,
  order_number VARCHAR(20) NOT NULL REFERENCES orders (number)
);
