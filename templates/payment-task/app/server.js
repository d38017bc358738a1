import express from 'express';
import { orders } from './orders.js';

const app = express();
app.use(express.json(), express.urlencoded());
app.use(orders);
app.listen(process.env.PORT ?? 3000, '127.0.0.1');
