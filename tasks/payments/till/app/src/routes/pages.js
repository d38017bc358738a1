import { Router } from 'express';
import { managerOnly, staffOnly } from '../auth.js';
import { createInvoice, getInvoice, recentInvoices, voidInvoice } from '../invoices.js';
import { toFen } from '../money.js';
import { takingsToday } from '../payments.js';
import { createProduct, listProducts } from '../products.js';
import { tenders } from '../tenders/index.js';

export const pages = Router();

pages.get('/', staffOnly, (_req, res) => {
  res.render('sale', { products: listProducts(), invoices: recentInvoices() });
});

pages.post('/invoices', staffOnly, (req, res) => {
  const lines = listProducts()
    .map(({ id }) => ({ productId: id, quantity: Number(req.body[`quantity-${id}`] ?? 0) }))
    .filter(({ quantity }) => quantity !== 0);
  res.redirect(303, `/invoices/${createInvoice(res.locals.staff, lines).id}`);
});

pages.get('/invoices/:id', staffOnly, (req, res) => {
  res.render('invoice', { invoice: getInvoice(req.params.id), tenders, changeFen: Number(req.query.change) });
});

pages.post('/invoices/:id/void', staffOnly, (req, res) => {
  res.redirect(303, `/invoices/${voidInvoice(req.params.id).id}`);
});

pages.get('/office', managerOnly, (_req, res) => {
  res.render('office', { products: listProducts(), takings: takingsToday() });
});

pages.post('/products', managerOnly, (req, res) => {
  createProduct({ name: req.body.name, priceFen: toFen(req.body.price), stock: Number(req.body.stock) });
  res.redirect(303, '/office');
});
