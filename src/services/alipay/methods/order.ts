import { z } from 'zod';
import type { OrderSelector } from '../controls-schema.ts';
import type { Gateway } from '../gateway.ts';
import { getHoldSelectorFields } from '../holds/hold.ts';
import { formatYuan } from '../money.ts';
import { BusinessError } from '../response.ts';
import { HOUR_MS } from '../time.ts';
import type { TradeOrder } from '../trade.ts';
import {
  absoluteTimeSchema,
  amountSchema,
  createTextSchema,
  MAX_ORDER_TIMEOUT_MS,
  merchantNumberSchema,
  relativeTimeSchema,
} from './fields.ts';

const DEFAULT_ORDER_TIMEOUT_MS = 3 * HOUR_MS;
const MAX_ORDER_FEN = 100_000_000 * 100;

/** The parameters that all methods that open a trade have in common. */
export const orderSchema = z.object({
  out_trade_no: merchantNumberSchema,
  total_amount: amountSchema,
  subject: createTextSchema(256).pipe(z.string().regex(/^[^/=&]*$/, 'Expected no /, = or &')),
  body: createTextSchema(400).optional(),
  passback_params: createTextSchema(512).optional(),
  seller_id: createTextSchema(28).optional(),
  notify_url: createTextSchema(256).optional(),
  timeout_express: relativeTimeSchema.optional(),
  time_expire: absoluteTimeSchema.optional(),
});

/**
 * Converts the parameters of a call to an order.
 *
 * @throws {BusinessError} If the amount is too large, the deadline has passed, or the seller is unknown.
 */
export function createOrder(input: z.infer<typeof orderSchema>, { account, clock }: Gateway): TradeOrder {
  const now = clock.now();
  const expiresAt = input.time_expire ?? input.timeout_express?.(now) ?? now + DEFAULT_ORDER_TIMEOUT_MS;
  if (input.total_amount > MAX_ORDER_FEN)
    throw new BusinessError('ACQ.TOTAL_FEE_EXCEED', 'total_amount exceeds 100000000');
  if (expiresAt <= now)
    throw new BusinessError('ACQ.NOW_TIME_AFTER_EXPIRE_TIME_ERROR', 'time_expire has passed in Beijing');
  if (input.seller_id !== undefined && input.seller_id !== account.sellerId) {
    throw new BusinessError('ACQ.SELLER_NOT_EXIST', "seller_id is not this application's seller");
  }
  return {
    outTradeNo: input.out_trade_no,
    fen: input.total_amount,
    subject: input.subject,
    body: input.body,
    passbackParams: input.passback_params,
    notifyUrl: input.notify_url,
    expiresAt: Math.min(expiresAt, now + MAX_ORDER_TIMEOUT_MS),
  };
}

const makeLenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);
const orderReferenceSchema = z.object({
  out_trade_no: makeLenient(createTextSchema(64)),
  trade_no: makeLenient(createTextSchema(64)),
  total_amount: makeLenient(amountSchema),
  subject: makeLenient(createTextSchema(256)),
  notify_url: makeLenient(createTextSchema(256)),
  auth_no: makeLenient(createTextSchema(64)),
  out_order_no: makeLenient(createTextSchema(64)),
  amount: makeLenient(amountSchema),
  agreement_no: makeLenient(createTextSchema(64)),
  external_agreement_no: makeLenient(createTextSchema(64)),
});

export type OrderReference = z.infer<typeof orderReferenceSchema>;

/** Returns the parameters that identify the order of a call. An invalid one is omitted. */
export function parseOrderReference(params: Record<string, unknown>): OrderReference {
  return orderReferenceSchema.parse(params);
}

/** Returns the order that a call refers to. */
export function identifyOrder(reference: OrderReference, gateway: Gateway): OrderSelector {
  if (reference.out_trade_no === undefined && reference.trade_no === undefined) {
    const holdOrAgreement = identifyHoldOrAgreement(reference, gateway);
    if (holdOrAgreement) return holdOrAgreement;
  }
  const trade = gateway.trades.find(reference);
  const fen = reference.total_amount ?? trade?.fen;
  return {
    out_trade_no: trade?.outTradeNo ?? reference.out_trade_no,
    total_amount: fen === undefined ? undefined : formatYuan(fen),
  };
}

function identifyHoldOrAgreement(reference: OrderReference, { holds, agreements }: Gateway): OrderSelector | undefined {
  const hold = holds.find(reference);
  if (hold) return getHoldSelectorFields(hold);
  if (reference.out_order_no === undefined) return agreements.find(reference)?.order;
  const fen = reference.amount ?? holds.getRequestedFen(reference.out_order_no);
  return { out_trade_no: reference.out_order_no, total_amount: fen === undefined ? undefined : formatYuan(fen) };
}

/** Stores the amount of an order before its request can be lost or rejected, so that selectors match later calls. */
export function registerOrder(reference: OrderReference, { trades, holds, clock }: Gateway): void {
  const { out_trade_no, total_amount, subject = '', notify_url, out_order_no, amount } = reference;
  if (out_order_no !== undefined && amount !== undefined) holds.register(out_order_no, amount);
  if (out_trade_no === undefined || total_amount === undefined) return;
  trades.register({
    outTradeNo: out_trade_no,
    fen: total_amount,
    subject,
    notifyUrl: notify_url,
    expiresAt: clock.now(),
  });
}
