import { db } from './db.js';

export function enterPayment(invoiceId, { tender, amountFen, reference = null }) {
  db.run(
    'INSERT INTO payments (invoice_id, tender, amount_fen, reference) VALUES (?, ?, ?, ?)',
    invoiceId,
    tender,
    amountFen,
    reference,
  );
}

export function listPayments(invoiceId) {
  return db.all(
    'SELECT tender, amount_fen AS amountFen, reference FROM payments WHERE invoice_id = ? ORDER BY id',
    invoiceId,
  );
}

export function takingsToday() {
  return db.all(
    `SELECT code AS tender, label, coalesce(sum(amount_fen), 0) AS totalFen FROM tenders
     LEFT JOIN payments ON tender = code AND date(created_at, 'localtime') = date('now', 'localtime')
     GROUP BY code ORDER BY label`,
  );
}
