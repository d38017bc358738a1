import { Router } from 'express';
import { staffOnly } from '../../auth.js';
import { getOpenInvoice } from '../../invoices.js';
import { Refusal } from '../../refusal.js';
import { charge } from './payment.js';

const HTTP_STATUS = { paid: 200, pending: 202, failed: 402 };

function chargeScannedCode({ params, body: { authCode } }) {
  const invoice = getOpenInvoice(params.id);
  if (typeof authCode !== 'string' || !/^(2[5-9]|30)\d{14,22}$/.test(authCode)) {
    throw new Refusal(400, 'That is not an Alipay payment code');
  }
  return charge(invoice, authCode);
}

export const routes = Router();

routes.post('/api/invoices/:id/alipay', staffOnly, async (req, res) => {
  const { status } = await chargeScannedCode(req);
  res.status(HTTP_STATUS[status]).json({ status });
});

routes.post('/invoices/:id/alipay', staffOnly, async (req, res) => {
  const attempt = await chargeScannedCode(req);
  res.redirect(303, `/invoices/${attempt.invoice_id}`);
});
