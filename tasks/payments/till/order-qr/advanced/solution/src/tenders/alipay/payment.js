import { getOpenInvoice } from '../../invoices.js';
import { latestAttempt } from './attempts.js';
import { keepCode, requestCode } from './codes.js';
import { applyTrade } from './reconcile.js';

const { ALIPAY_APP_ID, ALIPAY_SELLER_ID } = process.env;

function liveCode(invoiceId) {
  const attempt = latestAttempt(invoiceId);
  return attempt?.status === 'pending' && !attempt.cancelling ? attempt.qr_code : undefined;
}

export async function showCode(invoiceId) {
  const shown = liveCode(invoiceId);
  if (shown) return shown;
  const code = await requestCode(getOpenInvoice(invoiceId));
  // Another request may have shown a code or taken cash meanwhile. Ours is then dropped: unseen, it cannot be paid.
  return liveCode(invoiceId) ?? keepCode(getOpenInvoice(invoiceId), code);
}

/** Takes a notification that Alipay has signed, and tells whether it is about an order of ours. */
export function receiveNotification(notification) {
  if (notification.app_id !== ALIPAY_APP_ID) return false;
  if (notification.seller_id !== ALIPAY_SELLER_ID) return false;
  return applyTrade(notification.out_trade_no, notification);
}
