import { z } from 'zod';
import type { AlipayAccount } from '../account.ts';
import { formatYuan, parseYuan, YUAN_PATTERN } from '../money.ts';
import { DAY_MS, getNextBeijingMidnight, HOUR_MS, MINUTE_MS, parseBeijingTime } from '../time.ts';
import type { Trade } from '../trade.ts';

/** Creates the schema of a string field. Like Alipay, it also accepts a JSON number. */
export const createTextSchema = (maxLength: number) =>
  z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().max(maxLength));

/** The number of a new order or hold. A request that only refers to an order can contain any text. */
export const merchantNumberSchema = createTextSchema(64).pipe(
  z.string().regex(/^\w+$/, 'Expected only letters, digits and underscores'),
);

/** Parses an amount in yuan to a positive number of fen. */
export const amountSchema = createTextSchema(32)
  .pipe(z.string().regex(YUAN_PATTERN, 'Expected yuan with at most two decimals'))
  .transform(parseYuan)
  .refine((fen) => fen > 0, 'Expected at least 0.01');

export const absoluteTimeSchema = z.string().transform(parseBeijingTime).pipe(z.number('Expected yyyy-MM-dd HH:mm:ss'));

export const MAX_ORDER_TIMEOUT_MS = 15 * DAY_MS;
const MS_BY_UNIT: Record<string, number> = { m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

/** Parses a duration such as `90m`, or `1c` for the end of the day. The result maps a start time to its deadline. */
export const relativeTimeSchema = z.string().transform((value, context) => {
  if (value === '1c') return getNextBeijingMidnight;
  const [, count, unit = ''] = /^(\d+)([mhd])$/.exec(value) ?? [];
  const durationMs = Number(count) * (MS_BY_UNIT[unit] ?? 0);
  if (durationMs >= MINUTE_MS && durationMs <= MAX_ORDER_TIMEOUT_MS)
    return (startTime: number) => startTime + durationMs;
  context.addIssue('Expected a whole number of m, h or d from 1m to 15d, or 1c');
  return z.NEVER;
});

export const tradeReferenceSchema = z
  .object({ out_trade_no: createTextSchema(64).optional(), trade_no: createTextSchema(64).optional() })
  .refine(({ out_trade_no, trade_no }) => out_trade_no ?? trade_no, 'Expected out_trade_no or trade_no');

export function getBuyerFields(account: AlipayAccount, { namedBuyer }: Trade) {
  return {
    buyer_logon_id: account.buyerLogonId,
    buyer_user_id: namedBuyer?.id ?? account.buyerId,
    ...(namedBuyer?.openId && { buyer_open_id: namedBuyer.openId }),
  };
}

export function getReceiptFields(trade: Trade, isPaid: boolean) {
  const receivedAmount = formatYuan(isPaid ? trade.fen : 0);
  return {
    receipt_amount: receivedAmount,
    buyer_pay_amount: receivedAmount,
    invoice_amount: receivedAmount,
    point_amount: '0.00',
    ...(isPaid && { fund_bill_list: [{ fund_channel: 'ALIPAYACCOUNT', amount: receivedAmount }] }),
  };
}
