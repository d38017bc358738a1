ALTER TABLE alipay_charges
  ADD status text NOT NULL DEFAULT 'pending' CHECK (status IN ('pending', 'paid', 'failed')),
  ADD failed_at timestamptz;

-- An invoice may have several older charges. Only its latest can stay pending; a payment of any is still recorded.
UPDATE alipay_charges SET status = 'paid' WHERE trade_no IS NOT NULL;
UPDATE alipay_charges AS charge SET status = 'failed'
  WHERE status = 'pending' AND EXISTS (
    SELECT FROM alipay_charges WHERE invoice_number = charge.invoice_number AND created_at > charge.created_at
  );

CREATE UNIQUE INDEX one_pending_charge ON alipay_charges (invoice_number) WHERE status = 'pending';
CREATE UNIQUE INDEX ON alipay_agreements (agreement_no);
