import { Router } from 'express';
import { managerOnly, staffOnly } from '../auth.js';
import { createInvoice, getInvoice, voidInvoice } from '../invoices.js';
import { takingsToday } from '../payments.js';
import { createProduct, getProduct, listProducts, receiveDelivery } from '../products.js';

export const api = Router();

api.get('/products', staffOnly, (_req, res) => res.json(listProducts()));
api.get('/products/:id', staffOnly, (req, res) => res.json(getProduct(req.params.id)));
api.post('/products', managerOnly, (req, res) => res.status(201).json(createProduct(req.body)));
api.post('/products/:id/stock', managerOnly, (req, res) => res.json(receiveDelivery(req.params.id, req.body.quantity)));

api.post('/invoices', staffOnly, (req, res) => res.status(201).json(createInvoice(res.locals.staff, req.body.lines)));
api.get('/invoices/:id', staffOnly, (req, res) => res.json(getInvoice(req.params.id)));
api.post('/invoices/:id/void', staffOnly, (req, res) => res.json(voidInvoice(req.params.id)));

api.get('/takings', managerOnly, (_req, res) => res.json(takingsToday()));
