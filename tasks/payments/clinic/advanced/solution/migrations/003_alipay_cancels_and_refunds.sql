ALTER TABLE appointments MODIFY status ENUM('booked', 'confirmed', 'cancelled', 'refunded') NOT NULL DEFAULT 'booked';

ALTER TABLE alipay_payments
    -- A payment is cancelling from just before the call of alipay.trade.cancel until its outcome is known.
    MODIFY state ENUM('pending', 'cancelling', 'paid', 'closed') NOT NULL DEFAULT 'pending',
    ADD polled_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3);
