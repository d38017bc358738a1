import { randomBytes } from 'node:crypto';
import { Router } from 'express';

export const ordersById = new Map();

export function requireStaff(req, res, next) {
  if (req.get('authorization') === `Bearer ${process.env.STAFF_TOKEN}`) next();
  else res.sendStatus(401);
}

export function requireOpenOrder(req, res, next) {
  req.order = ordersById.get(req.params.id);
  if (req.order?.status === 'open') next();
  else res.sendStatus(req.order ? 409 : 404);
}

export function settleOrder(order, tender, reference) {
  order.status = 'paid';
  order.payments.push({ tender, reference, fen: order.totalFen });
  order.ticketCount += 1;
}

export const orders = Router();

orders.post('/orders', requireStaff, (req, res) => {
  const id = randomBytes(12).toString('hex');
  ordersById.set(id, { id, totalFen: req.body.totalFen, status: 'open', payments: [], ticketCount: 0 });
  res.status(201).json(ordersById.get(id));
});

orders.get('/orders/:id', requireStaff, (req, res) => {
  if (ordersById.has(req.params.id)) res.json(ordersById.get(req.params.id));
  else res.sendStatus(404);
});

orders.post('/orders/:id/cash', requireStaff, requireOpenOrder, ({ order }, res) => {
  settleOrder(order, 'cash', '');
  res.json(order);
});

orders.post('/orders/:id/cancel', requireStaff, requireOpenOrder, ({ order }, res) => {
  order.status = 'cancelled';
  res.json(order);
});
