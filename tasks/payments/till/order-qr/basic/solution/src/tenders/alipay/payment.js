import { getOpenInvoice } from '../../invoices.js';
import { findAttempt, markPaid, PAID_STATUSES } from './attempts.js';
import { keepCode, requestCode } from './codes.js';

export async function showCode(invoiceId) {
  const invoice = getOpenInvoice(invoiceId);
  return keepCode(invoice, await requestCode(invoice));
}

/** Takes a notification that Alipay has signed, and tells whether it is about an order of ours. */
export function receiveNotification({ out_trade_no, trade_no, trade_status }) {
  if (!findAttempt(out_trade_no)) return false;
  if (PAID_STATUSES.includes(trade_status)) markPaid(out_trade_no, trade_no);
  return true;
}
