CREATE TABLE accounts (
  id INT PRIMARY KEY AUTO_INCREMENT,
  login VARCHAR(40) NOT NULL UNIQUE,
  role ENUM('customer', 'clerk', 'manager') NOT NULL,
  password_hash VARCHAR(200) NOT NULL
);

CREATE TABLE sessions (
  token_hash CHAR(64) PRIMARY KEY,
  account_id INT NOT NULL REFERENCES accounts (id)
);
