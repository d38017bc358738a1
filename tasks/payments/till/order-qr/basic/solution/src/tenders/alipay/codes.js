import { config } from '../../config.js';
import { db } from '../../db.js';
import { Refusal } from '../../refusal.js';
import { describeOrder, openAttempt } from './attempts.js';
import { callAlipay } from './gateway.js';

export const NOTIFY_PATH = '/api/alipay/notify';

export async function requestCode(invoice) {
  const order = describeOrder(invoice);
  const reply = await callAlipay('alipay.trade.precreate', order, { notify_url: config.publicUrl + NOTIFY_PATH });
  if (reply.code !== '10000') throw new Refusal(502, 'Alipay gave no code. Try again, or take another payment');
  return { outTradeNo: order.out_trade_no, qrCode: reply.qr_code };
}

export function keepCode(invoice, { outTradeNo, qrCode }) {
  db.transaction(() => {
    openAttempt(invoice, outTradeNo);
    db.run('UPDATE alipay_attempts SET qr_code = ? WHERE out_trade_no = ?', qrCode, outTradeNo);
  });
  return qrCode;
}
