import { toYuan } from '../../money.js';
import type { DepositMethod } from '../method.js';
import { callAlipay, type Fields } from './gateway.js';

const PAID_STATUSES = ['TRADE_SUCCESS', 'TRADE_FINISHED'];

/** Returns the `trade_no` of `trade`, if Alipay confirms that it is paid. */
async function queryPaidTrade(trade: Fields): Promise<string | undefined> {
  const result = await callAlipay('alipay.trade.query', { out_trade_no: trade.out_trade_no }, trade);
  const isPaid = result.outcome === 'success' && PAID_STATUSES.includes(result.fields.trade_status);
  return isPaid ? result.fields.trade_no : undefined;
}

/** The numbers come from the booking, so Alipay treats every further attempt as a repetition of the first. */
export const alipay: DepositMethod = {
  async capture(booking, hold, amountFen) {
    const trade = { out_trade_no: `${booking._id}_capture`, total_amount: toYuan(amountFen) };
    const subject = `Kerbside charges ${booking._id}`;
    const request = { ...trade, subject, product_code: 'PREAUTH_PAY', auth_no: hold.reference };
    const result = await callAlipay('alipay.trade.pay', request, trade);
    if (result.outcome === 'success') return result.fields.trade_no;
    // Whatever the reason for a rejection, an earlier attempt may have succeeded.
    return result.outcome === 'rejected' ? queryPaidTrade(trade) : undefined;
  },

  async release(booking, hold, amountFen) {
    const unfreeze = { auth_no: hold.reference, out_request_no: `${booking._id}_release`, amount: toYuan(amountFen) };
    const request = { ...unfreeze, remark: `Kerbside deposit ${booking._id}` };
    const result = await callAlipay('alipay.fund.auth.order.unfreeze', request, { ...unfreeze, status: 'SUCCESS' });
    return result.outcome === 'success' ? hold.reference : undefined;
  },
};
