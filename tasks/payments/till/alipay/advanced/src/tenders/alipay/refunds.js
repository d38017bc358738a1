import { db } from '../../db.js';
import { toYuan } from '../../money.js';
import { enterPayment } from '../../payments.js';
import { Refusal, requireCount } from '../../refusal.js';
import { latestAttempt } from './attempts.js';
import { callAlipay, isRefusal } from './gateway.js';
import { inTurn } from './turns.js';

const THE_REFUND = 'out_trade_no = ? AND request_id = ?';

/** Tells whether Alipay has confirmed the refund. If it has not, the same request may be made again. */
export function refund(invoice, { requestId, amountFen }) {
  requireCount(amountFen, 'The amount in fen');
  if (typeof requestId !== 'string' || !/^[\w-]{1,64}$/.test(requestId)) {
    throw new Refusal(400, 'A refund needs a request id of up to 64 letters, digits, _ and -');
  }
  const attempt = latestAttempt(invoice.id);
  if (attempt?.status !== 'paid') throw new Refusal(409, `${invoice.number} was not paid with Alipay`);
  return inTurn(attempt.out_trade_no, () => {
    const { confirmed, isRetry } = reserve(attempt, requestId, amountFen);
    return confirmed ? true : send(attempt, requestId, amountFen, isRetry);
  });
}

/** Writes the refund down before it is sent: until Alipay says otherwise, the money may have gone. */
function reserve({ out_trade_no, amount_fen: paidFen }, requestId, amountFen) {
  const refunds = db.all('SELECT * FROM alipay_refunds WHERE out_trade_no = ?', out_trade_no);
  const earlier = refunds.find((row) => row.request_id === requestId);
  if (earlier && earlier.amount_fen !== amountFen) throw new Refusal(409, 'That request id had another amount');
  if (earlier) return { ...earlier, isRetry: true };
  const leftFen = refunds.reduce((left, row) => left - row.amount_fen, paidFen);
  if (amountFen > leftFen) throw new Refusal(409, `Only ¥${toYuan(leftFen)} is left to refund`);
  db.run('INSERT INTO alipay_refunds VALUES (?, ?, ?, 0)', out_trade_no, requestId, amountFen);
  return { confirmed: 0 };
}

async function send({ out_trade_no, invoice_id }, requestId, amountFen, isRetry) {
  const request = { out_trade_no, out_request_no: requestId };
  const reply = await callAlipay('alipay.trade.refund', { ...request, refund_amount: toYuan(amountFen) });
  const record = reply.fund_change === 'Y' ? {} : await callAlipay('alipay.trade.fastpay.refund.query', request);
  if (reply.fund_change === 'Y' || record.refund_status === 'REFUND_SUCCESS') {
    db.transaction(() => {
      db.run(`UPDATE alipay_refunds SET confirmed = 1 WHERE ${THE_REFUND}`, out_trade_no, requestId);
      enterPayment(invoice_id, { tender: 'alipay', amountFen: -amountFen, reference: requestId });
    });
    return true;
  }
  // An earlier attempt can still take effect, even after the query has found no refund.
  if (isRetry) return false;
  // The SDK resends a request whose connection broke, so the query must confirm that nothing was refunded.
  if (isRefusal(reply) && record.code === '10000') {
    db.run(`DELETE FROM alipay_refunds WHERE ${THE_REFUND}`, out_trade_no, requestId);
    throw new Refusal(502, `Alipay refused the refund (${reply.sub_code})`);
  }
  return false;
}
