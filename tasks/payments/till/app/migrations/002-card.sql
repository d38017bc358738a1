INSERT INTO tenders VALUES ('card', 'Card');

-- The other party's number for the payment, to match against their statement.
ALTER TABLE payments ADD COLUMN reference TEXT;
