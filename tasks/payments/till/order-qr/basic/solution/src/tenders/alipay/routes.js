import { Router } from 'express';
import QRCode from 'qrcode';
import { staffOnly } from '../../auth.js';
import { getInvoice } from '../../invoices.js';
import { Refusal } from '../../refusal.js';
import { latestAttempt } from './attempts.js';
import { NOTIFY_PATH } from './codes.js';
import { receiveNotification, showCode } from './payment.js';
import { getSdk } from './sdk.js';

export const routes = Router();

routes.post('/api/invoices/:id/alipay', staffOnly, async (req, res) => {
  res.json({ qrCode: await showCode(req.params.id) });
});

routes.post('/invoices/:id/alipay', staffOnly, async (req, res) => {
  await showCode(req.params.id);
  res.redirect(303, `/invoices/${getInvoice(req.params.id).id}`);
});

routes.get('/invoices/:id/alipay.svg', staffOnly, async (req, res) => {
  const attempt = latestAttempt(req.params.id);
  if (attempt?.status !== 'pending') throw new Refusal(404, 'There is no code to show');
  res.set('cache-control', 'no-store');
  res.type('svg').send(await QRCode.toString(attempt.qr_code, { type: 'svg' }));
});

// Alipay does not sign in: its signature is what lets it through.
routes.post(NOTIFY_PATH, (req, res) => {
  const signed = getSdk().checkNotifySignV2(req.body);
  res.type('text').send(signed && receiveNotification(req.body) ? 'success' : 'fail');
});
