CREATE TABLE accounts (
    id INT AUTO_INCREMENT PRIMARY KEY,
    role ENUM('patient', 'reception') NOT NULL,
    name VARCHAR(80) NOT NULL,
    phone CHAR(11) NOT NULL UNIQUE,
    password_hash VARCHAR(255) NOT NULL
) CHARACTER SET utf8mb4;

CREATE TABLE tokens (
    digest CHAR(64) PRIMARY KEY,
    account_id INT NOT NULL REFERENCES accounts (id)
) CHARACTER SET utf8mb4;

CREATE TABLE doctors (
    id INT AUTO_INCREMENT PRIMARY KEY,
    name VARCHAR(80) NOT NULL,
    department VARCHAR(80) NOT NULL,
    fee DECIMAL(8, 2) NOT NULL
) CHARACTER SET utf8mb4;

CREATE TABLE slots (
    id INT AUTO_INCREMENT PRIMARY KEY,
    doctor_id INT NOT NULL REFERENCES doctors (id),
    starts_at DATETIME NOT NULL,
    UNIQUE (doctor_id, starts_at)
) CHARACTER SET utf8mb4;

CREATE TABLE appointments (
    id INT AUTO_INCREMENT PRIMARY KEY,
    code CHAR(10) NOT NULL UNIQUE,
    slot_id INT NOT NULL REFERENCES slots (id),
    patient_id INT NOT NULL REFERENCES accounts (id),
    fee DECIMAL(8, 2) NOT NULL,
    status ENUM('booked', 'confirmed', 'cancelled') NOT NULL DEFAULT 'booked',
    -- NULL once the appointment has given its slot back.
    held_slot_id INT UNIQUE
) CHARACTER SET utf8mb4;

CREATE TABLE receipts (
    id INT AUTO_INCREMENT PRIMARY KEY,
    appointment_id INT NOT NULL REFERENCES appointments (id),
    method ENUM('cash', 'insurance') NOT NULL,
    amount DECIMAL(8, 2) NOT NULL,
    external_ref VARCHAR(64),
    created_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP
) CHARACTER SET utf8mb4;

CREATE TABLE messages (
    id INT AUTO_INCREMENT PRIMARY KEY,
    appointment_id INT NOT NULL REFERENCES appointments (id),
    kind VARCHAR(20) NOT NULL,
    text VARCHAR(255) NOT NULL
) CHARACTER SET utf8mb4;
