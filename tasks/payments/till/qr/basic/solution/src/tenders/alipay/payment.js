import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../refusal.js';
import {
  describeOrder,
  findAttempt,
  latestAttempt,
  markFailed,
  markPaid,
  openAttempt,
  PAID_STATUSES,
} from './attempts.js';
import { callAlipay } from './gateway.js';
import { getSdk } from './sdk.js';

const POLL_MS = Number(process.env.ALIPAY_POLL_MS ?? 3000);
/** A payment code expires within minutes, so a charge that Alipay has not received by then cannot succeed. */
const MAX_TRANSIT_MS = 10 * 60_000;
const INCONCLUSIVE_SUB_CODES = ['ACQ.SYSTEM_ERROR', 'ACQ.TRADE_HAS_SUCCESS'];

export async function charge(invoice, authCode) {
  // A till with no Alipay account throws here, before a pending attempt can block further scans.
  getSdk();
  if (latestAttempt(invoice.id)?.status === 'pending') throw new Refusal(409, 'An Alipay payment is pending');
  const order = describeOrder(invoice);
  const { out_trade_no } = order;
  openAttempt(invoice, out_trade_no);
  const reply = await tryCall('alipay.trade.pay', { ...order, scene: 'bar_code', auth_code: authCode });
  if (reply.code === '10000') markPaid(out_trade_no, reply.trade_no);
  else if (reply.code.startsWith('4') && !INCONCLUSIVE_SUB_CODES.includes(reply.sub_code)) markFailed(out_trade_no);
  else waitForOutcome(out_trade_no).catch(console.error);
  return findAttempt(out_trade_no);
}

/** Reports a missing or unverifiable response as Alipay's own code for an unknown outcome. */
const tryCall = (method, bizContent) => callAlipay(method, bizContent).catch(() => ({ code: '20000' }));

async function waitForOutcome(out_trade_no) {
  const deadline = Date.now() + MAX_TRANSIT_MS;
  for (;;) {
    await sleep(POLL_MS);
    const trade = await tryCall('alipay.trade.query', { out_trade_no });
    if (PAID_STATUSES.includes(trade.trade_status)) return markPaid(out_trade_no, trade.trade_no);
    const isLost = trade.sub_code === 'ACQ.TRADE_NOT_EXIST' && Date.now() > deadline;
    if (trade.trade_status === 'TRADE_CLOSED' || isLost) return markFailed(out_trade_no);
  }
}
