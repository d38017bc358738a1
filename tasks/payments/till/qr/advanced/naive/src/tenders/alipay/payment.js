import { setTimeout as sleep } from 'node:timers/promises';
import { describeOrder, findAttempt, markFailed, markPaid, openAttempt, PAID_STATUSES } from './attempts.js';
import { callAlipay } from './gateway.js';

const POLL_MS = Number(process.env.ALIPAY_POLL_MS ?? 3000);

export async function charge(invoice, authCode) {
  const order = describeOrder(invoice);
  const { out_trade_no } = order;
  openAttempt(invoice, out_trade_no);
  const reply = await callAlipay('alipay.trade.pay', { ...order, scene: 'bar_code', auth_code: authCode });
  if (reply.code === '10000') markPaid(out_trade_no, reply.trade_no);
  else if (reply.code === '10003') waitForPassword(out_trade_no).catch(console.error);
  else markFailed(out_trade_no);
  return findAttempt(out_trade_no);
}

async function waitForPassword(out_trade_no) {
  for (;;) {
    await sleep(POLL_MS);
    const trade = await callAlipay('alipay.trade.query', { out_trade_no });
    if (PAID_STATUSES.includes(trade.trade_status)) return markPaid(out_trade_no, trade.trade_no);
    if (trade.trade_status === 'TRADE_CLOSED') return markFailed(out_trade_no);
  }
}
