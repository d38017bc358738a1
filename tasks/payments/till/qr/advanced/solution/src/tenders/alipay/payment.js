import { describeOrder, findAttempt, markFailed, openAttempt } from './attempts.js';
import { callAlipay, isRefusal } from './gateway.js';
import { applyTrade } from './reconcile.js';
import { getSdk } from './sdk.js';
import { inTurn } from './turns.js';

/** Whatever is not a clear yes or no stays pending, for the watcher to resolve. */
export function charge(invoice, authCode) {
  // A till with no Alipay account refuses here, before a pending attempt can lock the invoice.
  getSdk();
  const order = describeOrder(invoice);
  const { out_trade_no } = order;
  openAttempt(invoice, out_trade_no);
  return inTurn(out_trade_no, async () => {
    const reply = await callAlipay('alipay.trade.pay', { ...order, scene: 'bar_code', auth_code: authCode });
    if (reply.code === '10000') applyTrade(out_trade_no, { ...reply, trade_status: 'TRADE_SUCCESS' });
    if (isRefusal(reply)) markFailed(out_trade_no);
    return findAttempt(out_trade_no);
  });
}
