import { randomBytes } from 'node:crypto';
import { db } from '../../db.js';
import { settleInvoice } from '../../invoices.js';
import { toYuan } from '../../money.js';

export const PAID_STATUSES = ['TRADE_SUCCESS', 'TRADE_FINISHED'];

/** What Alipay is told of a sale. The number is new each time, because Alipay never reopens a closed one. */
export function describeOrder(invoice) {
  return {
    out_trade_no: `TILL_${invoice.id}_${randomBytes(8).toString('hex')}`,
    total_amount: toYuan(invoice.totalFen),
    subject: `Corner Till ${invoice.number}`,
  };
}

export function openAttempt(invoice, outTradeNo) {
  db.run(
    'INSERT INTO alipay_attempts (out_trade_no, invoice_id, amount_fen, started_ms) VALUES (?, ?, ?, ?)',
    outTradeNo,
    invoice.id,
    invoice.totalFen,
    Date.now(),
  );
}

export function findAttempt(outTradeNo) {
  return db.get('SELECT * FROM alipay_attempts WHERE out_trade_no = ?', String(outTradeNo));
}

export function latestAttempt(invoiceId) {
  return db.get('SELECT * FROM alipay_attempts WHERE invoice_id = ? ORDER BY rowid DESC LIMIT 1', invoiceId);
}

/** Tells whether the attempt was still pending. Only then does it change. */
function finish(outTradeNo, status) {
  const sql = "UPDATE alipay_attempts SET status = ? WHERE out_trade_no = ? AND status = 'pending'";
  return db.run(sql, status, outTradeNo).changes > 0;
}

export function markPaid(outTradeNo, tradeNo) {
  db.transaction(() => {
    if (!finish(outTradeNo, 'paid')) return;
    settleInvoice(findAttempt(outTradeNo).invoice_id, { tender: 'alipay', reference: tradeNo });
  });
}

export function markFailed(outTradeNo) {
  finish(outTradeNo, 'failed');
}
