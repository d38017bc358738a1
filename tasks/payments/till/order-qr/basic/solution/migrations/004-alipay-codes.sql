ALTER TABLE alipay_attempts ADD COLUMN qr_code TEXT;
