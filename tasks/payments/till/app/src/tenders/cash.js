import { Router } from 'express';
import { staffOnly } from '../auth.js';
import { getOpenInvoice, settleInvoice } from '../invoices.js';
import { toFen, toYuan } from '../money.js';
import { Refusal, requireCount } from '../refusal.js';

function takeCash(invoiceId, tenderedFen) {
  requireCount(tenderedFen, 'The cash in fen');
  const changeFen = tenderedFen - getOpenInvoice(invoiceId).totalFen;
  if (changeFen < 0) throw new Refusal(400, `That is ¥${toYuan(-changeFen)} short`);
  return { ...settleInvoice(invoiceId, { tender: 'cash' }), changeFen };
}

const routes = Router();

routes.post('/api/invoices/:id/cash', staffOnly, (req, res) => {
  res.json(takeCash(req.params.id, req.body.tenderedFen));
});

routes.post('/invoices/:id/cash', staffOnly, (req, res) => {
  const { id, changeFen } = takeCash(req.params.id, toFen(req.body.tendered));
  res.redirect(303, `/invoices/${id}?change=${changeFen}`);
});

export const cash = { code: 'cash', routes };
