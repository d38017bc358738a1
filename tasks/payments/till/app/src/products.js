import { db } from './db.js';
import { Refusal, requireCount } from './refusal.js';

const SELECT = `
  SELECT id, name, price_fen AS priceFen,
    (SELECT coalesce(sum(quantity), 0) FROM stock_movements WHERE product_id = products.id) AS stock
  FROM products`;

export function listProducts() {
  return db.all(`${SELECT} ORDER BY name`);
}

export function getProduct(id) {
  const product = db.get(`${SELECT} WHERE id = ?`, String(id));
  if (!product) throw new Refusal(404, 'No such product');
  return product;
}

export function createProduct({ name, priceFen, stock = 0 }) {
  if (typeof name !== 'string' || !name.trim()) throw new Refusal(400, 'A product needs a name');
  requireCount(priceFen, 'The price in fen');
  requireCount(stock, 'The stock', 0);
  return db.transaction(() => {
    const id = db.run('INSERT INTO products (name, price_fen) VALUES (?, ?)', name.trim(), priceFen).lastInsertRowid;
    moveStock(id, stock);
    return getProduct(id);
  });
}

export function receiveDelivery(id, quantity) {
  requireCount(quantity, 'The quantity');
  moveStock(getProduct(id).id, quantity);
  return getProduct(id);
}

export function moveStock(productId, quantity, invoiceId = null) {
  db.run(
    'INSERT INTO stock_movements (product_id, quantity, invoice_id) VALUES (?, ?, ?)',
    productId,
    quantity,
    invoiceId,
  );
}
