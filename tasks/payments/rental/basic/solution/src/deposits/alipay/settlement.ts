import { Problem } from '../../http/problem.js';
import { toYuan } from '../../money.js';
import type { DepositMethod } from '../method.js';
import { callAlipay, type Fields } from './gateway.js';

async function move(method: string, bizContent: Fields): Promise<Fields> {
  const reply = await callAlipay(method, bizContent);
  if (reply.code !== '10000') throw new Problem(502, 'alipay_refused', `Alipay said ${reply.sub_code ?? reply.code}`);
  return reply;
}

export const alipay: DepositMethod = {
  async capture(booking, hold, amountFen) {
    const trade = await move('alipay.trade.pay', {
      out_trade_no: `${booking._id}_capture`,
      product_code: 'PREAUTH_PAY',
      auth_no: hold.reference,
      subject: `Kerbside charges ${booking._id}`,
      total_amount: toYuan(amountFen),
    });
    return trade.trade_no;
  },

  async release(booking, hold, amountFen) {
    await move('alipay.fund.auth.order.unfreeze', {
      auth_no: hold.reference,
      out_request_no: `${booking._id}_release`,
      amount: toYuan(amountFen),
      remark: `Kerbside deposit ${booking._id}`,
    });
    return hold.reference;
  },
};
