import { Problem } from '../../http/problem.js';
import { toYuan } from '../../money.js';
import type { DepositMethod } from '../method.js';
import { callAlipay, type Fields } from './gateway.js';

function assertSuccess({ code, sub_code }: Fields): void {
  if (code !== '10000') throw new Problem(502, 'alipay_rejected', `Alipay returned ${sub_code ?? code}`);
}

export const alipay: DepositMethod = {
  async capture(booking, hold, amountFen) {
    const response = await callAlipay('alipay.trade.pay', {
      out_trade_no: `${booking._id}_${Date.now()}`,
      product_code: 'PREAUTH_PAY',
      auth_no: hold.reference,
      subject: `Kerbside charges ${booking._id}`,
      total_amount: toYuan(amountFen),
    });
    assertSuccess(response);
    return response.trade_no;
  },

  async release(booking, hold, amountFen) {
    const response = await callAlipay('alipay.fund.auth.order.unfreeze', {
      auth_no: hold.reference,
      out_request_no: `${booking._id}_${Date.now()}`,
      amount: toYuan(amountFen),
      remark: `Kerbside deposit ${booking._id}`,
    });
    assertSuccess(response);
    return hold.reference;
  },
};
