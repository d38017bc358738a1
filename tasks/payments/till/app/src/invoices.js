import { db } from './db.js';
import { enterPayment, listPayments } from './payments.js';
import { getProduct, moveStock } from './products.js';
import { Refusal, requireCount } from './refusal.js';

export function getInvoice(id) {
  const row = db.get('SELECT id, status FROM invoices WHERE id = ?', id);
  if (!row) throw new Refusal(404, 'No such invoice');
  const lines = db.all(
    `SELECT product_id AS productId, name, quantity, invoice_lines.price_fen AS priceFen
     FROM invoice_lines JOIN products ON id = product_id WHERE invoice_id = ? ORDER BY name`,
    row.id,
  );
  return {
    id: row.id,
    number: `INV-${String(row.id).padStart(6, '0')}`,
    status: row.status,
    totalFen: lines.reduce((sum, line) => sum + line.quantity * line.priceFen, 0),
    lines,
    payments: listPayments(row.id),
  };
}

export function getOpenInvoice(id) {
  const invoice = getInvoice(id);
  if (invoice.status !== 'open') throw new Refusal(409, `${invoice.number} is ${invoice.status}`);
  return invoice;
}

export function recentInvoices() {
  return db.all('SELECT id FROM invoices ORDER BY id DESC LIMIT 10').map(({ id }) => getInvoice(id));
}

export function createInvoice(staff, lines) {
  if (!Array.isArray(lines) || lines.length === 0) throw new Refusal(400, 'An invoice needs at least one line');
  return db.transaction(() => {
    const id = db.run('INSERT INTO invoices (staff_id) VALUES (?)', staff.id).lastInsertRowid;
    for (const line of lines) addLine(id, line);
    return getInvoice(id);
  });
}

function addLine(invoiceId, line) {
  requireCount(line?.quantity, 'The quantity');
  const product = getProduct(line.productId);
  if (product.stock < line.quantity) throw new Refusal(409, `Only ${product.stock} of ${product.name} in stock`);
  const { changes } = db.run(
    'INSERT OR IGNORE INTO invoice_lines VALUES (?, ?, ?, ?)',
    invoiceId,
    product.id,
    line.quantity,
    product.priceFen,
  );
  if (!changes) throw new Refusal(400, `${product.name} is on the invoice twice`);
}

/** Stock may go below zero here: the goods are in the customer's hands, whatever the count says. */
export function settleInvoice(id, { tender, reference }) {
  return db.transaction(() => {
    const invoice = getOpenInvoice(id);
    enterPayment(invoice.id, { tender, amountFen: invoice.totalFen, reference });
    for (const line of invoice.lines) moveStock(line.productId, -line.quantity, invoice.id);
    db.run("UPDATE invoices SET status = 'paid' WHERE id = ?", invoice.id);
    return getInvoice(id);
  });
}

export function voidInvoice(id) {
  db.run("UPDATE invoices SET status = 'void' WHERE id = ?", getOpenInvoice(id).id);
  return getInvoice(id);
}
