import { db } from '../../db.js';
import { toFen } from '../../money.js';
import { findAttempt, markFailed, markPaid, PAID_STATUSES } from './attempts.js';
import { callAlipay, isRefusal } from './gateway.js';
import { timing } from './timing.js';
import { inTurn, isBusy } from './turns.js';

/** Acts on what Alipay says of a trade, and tells whether it matched the attempt. */
export function applyTrade(outTradeNo, trade, { overridesCancel = false } = {}) {
  const attempt = findAttempt(outTradeNo);
  if (!attempt) return false;
  if (trade.out_trade_no !== attempt.out_trade_no) return false;
  if (toFen(trade.total_amount) !== attempt.amount_fen) return false;
  // A cancel gives back whatever was paid, so once one is on its way, only its answer counts.
  if (attempt.cancelling && !overridesCancel) return true;
  if (PAID_STATUSES.includes(trade.trade_status)) markPaid(outTradeNo, trade.trade_no);
  if (trade.trade_status === 'TRADE_CLOSED') markFailed(outTradeNo);
  return true;
}

async function query(out_trade_no) {
  const reply = await callAlipay('alipay.trade.query', { out_trade_no });
  if (reply.code === '10000') applyTrade(out_trade_no, reply);
}

// Cancel rather than close: close does not know an order that nobody has scanned, and leaves it payable.
async function cancel(out_trade_no) {
  const sql = "UPDATE alipay_attempts SET cancelling = 1 WHERE out_trade_no = ? AND status = 'pending'";
  if (db.run(sql, out_trade_no).changes === 0) return;
  const reply = await callAlipay('alipay.trade.cancel', { out_trade_no });
  if (reply.code === '10000' && reply.retry_flag !== 'Y') markFailed(out_trade_no);
  else if (isRefusal(reply)) await resolveRejectedCancel(out_trade_no);
}

/** Alipay rejects the cancel of a payment that is a day old, so the trade's own state decides. */
async function resolveRejectedCancel(out_trade_no) {
  const trade = await callAlipay('alipay.trade.query', { out_trade_no });
  if (trade.code === '10000') applyTrade(out_trade_no, trade, { overridesCancel: true });
}

/** Asks Alipay about the attempt, and cancels it if it is unpaid and no longer wanted. */
export function reconcile(outTradeNo, { giveUp }) {
  return inTurn(outTradeNo, async () => {
    const { cancelling } = findAttempt(outTradeNo);
    if (!cancelling) await query(outTradeNo);
    if (cancelling || giveUp) await cancel(outTradeNo);
    return findAttempt(outTradeNo);
  });
}

/** Works from the database, so it also takes up what was pending when the till last stopped. */
export function watchPendingAttempts() {
  setInterval(() => {
    for (const attempt of db.all("SELECT * FROM alipay_attempts WHERE status = 'pending'")) {
      if (isBusy(attempt.out_trade_no)) continue;
      const giveUp = Date.now() - attempt.started_ms > timing.paymentTimeoutMs;
      reconcile(attempt.out_trade_no, { giveUp }).catch(console.error);
    }
  }, timing.pollMs).unref();
}
