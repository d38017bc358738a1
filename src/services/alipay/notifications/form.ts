import type { AlipayAccount } from '../account.ts';
import type { Tampering, TradeStatus } from '../controls-schema.ts';
import { generateDatedId } from '../ids.ts';
import { formatYuan } from '../money.ts';
import { createSigningString, signMessage } from '../signing.ts';
import { formatBeijingTime } from '../time.ts';
import { getTradeFields, isPaid, type Refund, sumRefundedFen, type Trade } from '../trade.ts';

export type FormFields = Record<string, string>;

/** An unsigned form, the order by which selectors match it, and the merchant's `notify_url`, if there is one. */
export interface UnsignedNotification {
  out_trade_no: string;
  total_amount: string;
  url: string | undefined;
  fields: FormFields;
}

export function createTradeNotification(trade: Trade, fields: FormFields): UnsignedNotification {
  return { out_trade_no: trade.outTradeNo, total_amount: formatYuan(trade.fen), url: trade.notifyUrl, fields };
}

export function getSenderFields({ appId }: AlipayAccount): FormFields {
  return { charset: 'utf-8', version: '1.0', app_id: appId, auth_app_id: appId };
}

export function createCommonFields(account: AlipayAccount, notifyType: string, now: number): FormFields {
  return { notify_type: notifyType, notify_id: generateDatedId(now, 34), ...getSenderFields(account) };
}

/** Creates a form that reports `status`, whatever the actual status of the trade. */
export function createStatusForm(account: AlipayAccount, trade: Trade, status: TradeStatus, now: number): FormFields {
  const amount = formatYuan(trade.fen);
  const paidAt = isPaid(status) ? (trade.paidAt ?? now) : trade.paidAt;
  return {
    ...createCommonFields(account, 'trade_status_sync', now),
    seller_id: account.sellerId,
    seller_email: account.sellerEmail,
    buyer_id: trade.namedBuyer?.id ?? account.buyerId,
    ...(trade.namedBuyer?.openId && { buyer_open_id: trade.namedBuyer.openId }),
    buyer_logon_id: account.buyerLogonId,
    ...getTradeFields(trade),
    trade_status: status,
    subject: trade.subject,
    ...(trade.body && { body: trade.body }),
    ...(trade.passbackParams && { passback_params: trade.passbackParams }),
    gmt_create: formatBeijingTime(trade.createdAt),
    ...(paidAt !== undefined && status !== 'WAIT_BUYER_PAY' && { gmt_payment: formatBeijingTime(paidAt) }),
    ...(status === 'TRADE_CLOSED' && { gmt_close: formatBeijingTime(trade.closedAt ?? now) }),
    ...(isPaid(status) && {
      receipt_amount: amount,
      buyer_pay_amount: amount,
      invoice_amount: amount,
      point_amount: '0.00',
      fund_bill_list: JSON.stringify([{ amount, fundChannel: 'ALIPAYACCOUNT' }]),
    }),
  };
}

export function createRefundForm(account: AlipayAccount, trade: Trade, refund: Refund): FormFields {
  return {
    ...createStatusForm(account, trade, trade.status, refund.at),
    out_biz_no: refund.outRequestNo,
    refund_fee: formatYuan(sumRefundedFen(trade)),
    gmt_refund: `${formatBeijingTime(refund.at)}.${String(refund.at % 1000).padStart(3, '0')}`,
  };
}

/** Adds `notify_time` and signs the form. Each delivery attempt has its own time, and thus its own signature. */
export function signNotification(
  account: AlipayAccount,
  form: FormFields,
  now: number,
  tampering: Tampering,
): FormFields {
  return signFields(account, { ...form, notify_time: formatBeijingTime(now) }, tampering);
}

/** Signs a notification or the query of a `return_url`, which use the same algorithm. */
export function signFields(account: AlipayAccount, form: FormFields, tampering: Tampering): FormFields {
  const original = { ...form, sign_type: 'RSA2' };
  const { message, signature } = signMessage(account, original, tampering, (fields) =>
    createSigningString(fields, ['sign', 'sign_type']),
  );
  if (signature === undefined || tampering.omit.includes('sign')) return message;
  return { sign: signature, ...message };
}
