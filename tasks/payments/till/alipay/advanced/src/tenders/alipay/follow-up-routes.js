import { Router } from 'express';
import { managerOnly, staffOnly } from '../../auth.js';
import { getInvoice } from '../../invoices.js';
import { toFen } from '../../money.js';
import { Refusal } from '../../refusal.js';
import { latestAttempt } from './attempts.js';
import { reconcile } from './reconcile.js';
import { refund } from './refunds.js';

async function cancelPayment(invoice) {
  const attempt = latestAttempt(invoice.id);
  if (attempt?.status !== 'pending') throw new Refusal(409, 'No Alipay payment is pending');
  const { status } = await reconcile(attempt.out_trade_no, { giveUp: true });
  if (status === 'paid') throw new Refusal(409, 'The customer has already paid');
  return status;
}

export const followUpRoutes = Router();

followUpRoutes.get('/api/invoices/:id/alipay', staffOnly, (req, res) => {
  res.json({ status: latestAttempt(getInvoice(req.params.id).id)?.status ?? 'none' });
});

followUpRoutes.post('/api/invoices/:id/alipay/cancel', staffOnly, async (req, res) => {
  const status = await cancelPayment(getInvoice(req.params.id));
  res.status(status === 'pending' ? 202 : 200).json({ status });
});

followUpRoutes.post('/invoices/:id/alipay/cancel', staffOnly, async (req, res) => {
  const invoice = getInvoice(req.params.id);
  await cancelPayment(invoice);
  res.redirect(303, `/invoices/${invoice.id}`);
});

followUpRoutes.post('/api/invoices/:id/alipay/refunds', managerOnly, async (req, res) => {
  const confirmed = await refund(getInvoice(req.params.id), req.body);
  res.status(confirmed ? 200 : 202).json({ status: confirmed ? 'refunded' : 'pending' });
});

followUpRoutes.post('/invoices/:id/alipay/refunds', managerOnly, async (req, res) => {
  const invoice = getInvoice(req.params.id);
  const confirmed = await refund(invoice, { requestId: req.body.requestId, amountFen: toFen(req.body.refundAmount) });
  if (!confirmed) throw new Refusal(504, 'Alipay has not confirmed the refund. Reload this page to ask again');
  res.redirect(303, `/invoices/${invoice.id}`);
});
