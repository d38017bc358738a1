import { Router } from 'express';
import { staffOnly } from '../auth.js';
import { settleInvoice } from '../invoices.js';
import { Refusal } from '../refusal.js';

// The bank's terminal is not wired to the till. The cashier copies the number from the slip that it prints.
function takeCard(invoiceId, slip) {
  if (!/^\d{6}$/.test(slip)) throw new Refusal(400, 'A slip number has six digits');
  return settleInvoice(invoiceId, { tender: 'card', reference: String(slip) });
}

const routes = Router();

routes.post('/api/invoices/:id/card', staffOnly, (req, res) => {
  res.json(takeCard(req.params.id, req.body.slip));
});

routes.post('/invoices/:id/card', staffOnly, (req, res) => {
  res.redirect(303, `/invoices/${takeCard(req.params.id, req.body.slip).id}`);
});

export const card = { code: 'card', routes };
