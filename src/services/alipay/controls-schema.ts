import { z } from 'zod';
import { YUAN_PATTERN } from './money.ts';

// The control API of the simulator, which docs/reference/simulator.md describes. A request type is the input type of
// its schema, so a field with a default is optional.

export const textSchema = z.string().min(1).max(256);
export const yuanSchema = z.string().regex(YUAN_PATTERN, 'Expected yuan as a string, such as "12.30"');
export const timestampSchema = z.iso.datetime();
const jsonObjectSchema = z.record(z.string(), z.unknown());

export const apiMethodSchema = z.enum([
  'alipay.trade.pay',
  'alipay.trade.precreate',
  'alipay.trade.query',
  'alipay.trade.cancel',
  'alipay.trade.close',
  'alipay.trade.refund',
  'alipay.trade.fastpay.refund.query',
  'alipay.trade.create',
  'alipay.trade.app.pay',
  'alipay.trade.wap.pay',
  'alipay.trade.page.pay',
  'alipay.fund.auth.order.app.freeze',
  'alipay.fund.auth.order.unfreeze',
  'alipay.fund.auth.operation.detail.query',
  'alipay.fund.auth.operation.cancel',
  'alipay.user.agreement.query',
  'alipay.user.agreement.unsign',
  'alipay.aipay.agent.payment.verify',
  'alipay.aipay.agent.fulfillment.confirm',
]);
export type ApiMethod = z.infer<typeof apiMethodSchema>;

/**
 * Selects orders. Every specified key must match. `total_amount` is the amount of the trade, also for a query or a
 * refund. A hold is matched by its `out_order_no` and `amount`, and an agreement by the order with which it was signed.
 */
export const selectorSchema = z.strictObject({
  total_amount: yuanSchema.optional(),
  out_trade_no: textSchema.optional(),
});
export type OrderSelector = z.infer<typeof selectorSchema>;

export const callSelectorSchema = selectorSchema.extend({ method: apiMethodSchema.optional() });
export type CallSelector = z.infer<typeof callSelectorSchema>;

// State and request history

const tradeStatusSchema = z.enum(['WAIT_BUYER_PAY', 'TRADE_SUCCESS', 'TRADE_FINISHED', 'TRADE_CLOSED']);
export type TradeStatus = z.infer<typeof tradeStatusSchema>;

export const tradeViewSchema = z.object({
  out_trade_no: z.string(),
  trade_no: z.string(),
  /** `PRECREATED` exists only in the simulator. It denotes an open order whose QR code has not been scanned. */
  trade_status: z.enum([...tradeStatusSchema.options, 'PRECREATED']),
  /** Whether `alipay.trade.query` finds the trade. */
  visible: z.boolean(),
  subject: z.string(),
  total_amount: yuanSchema,
  paid_amount: yuanSchema,
  refunded_amount: yuanSchema,
  closed_by: z.enum(['cancel', 'close', 'expiry', 'buyer', 'refund']).optional(),
  auth_code: z.string().optional(),
  qr_code: z.string().optional(),
  /** The authorization hold that the trade captured. */
  auth_no: z.string().optional(),
  /** The agreement under which the trade was deducted. */
  agreement_no: z.string().optional(),
  /** The resource of the HTTP 402 bill that the trade paid. */
  resource_id: z.string().optional(),
  fulfilled_at: timestampSchema.optional(),
  notify_url: z.string().optional(),
  created_at: timestampSchema,
  expires_at: timestampSchema,
  paid_at: timestampSchema.optional(),
  refunds: z.array(z.object({ out_request_no: z.string(), refund_amount: yuanSchema, at: timestampSchema })),
});
export type TradeView = z.infer<typeof tradeViewSchema>;
export const tradesResponseSchema = z.object({ trades: z.array(tradeViewSchema) });

const ledgerEntrySchema = z.object({
  /** A `reversal` is a payment that `alipay.trade.cancel` returned to the buyer. */
  kind: z.enum(['payment', 'refund', 'reversal']),
  out_trade_no: z.string(),
  trade_no: z.string(),
  total_amount: yuanSchema,
  out_request_no: z.string().optional(),
  amount: yuanSchema,
  /** The change in the merchant's balance, which is negative for a refund or a reversal. */
  fen: z.int(),
  at: timestampSchema,
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

const holdEntrySchema = z.object({
  /** A `capture` is also recorded as a `payment` of its trade. A `release` is an unfreeze or a cancellation. */
  kind: z.enum(['freeze', 'capture', 'release']),
  auth_no: z.string(),
  /** The hold's `out_order_no`. */
  out_trade_no: z.string(),
  total_amount: yuanSchema,
  out_request_no: z.string(),
  amount: yuanSchema,
  /** The change in the frozen amount, which is negative for a capture or a release. */
  fen: z.int(),
  at: timestampSchema,
});
export type HoldEntry = z.infer<typeof holdEntrySchema>;

export const ledgerResponseSchema = z.object({
  entries: z.array(ledgerEntrySchema),
  paid_fen: z.int(),
  /** The sum of refunds and reversals. */
  refunded_fen: z.int(),
  net_fen: z.int(),
  /** Frozen funds still belong to the buyer, so the totals above exclude them. */
  hold_entries: z.array(holdEntrySchema),
  held_fen: z.int(),
});
export type LedgerResponse = z.infer<typeof ledgerResponseSchema>;

const appliedFaultsSchema = z.array(z.object({ id: z.int(), kind: z.string() }));

const callSchema = z.object({
  id: z.int(),
  at: timestampSchema,
  /** `app` denotes an order string that was submitted to the Alipay app. */
  protocol: z.enum(['gateway.do', 'v3', 'app']),
  method: z.string(),
  /** `biz_content`, or the body of a v3 request. Nested values are serialized as JSON text. */
  params: jsonObjectSchema,
  notify_url: z.string().optional(),
  out_trade_no: z.string().optional(),
  total_amount: yuanSchema.optional(),
  signature: z.enum(['valid', 'bad', 'missing']),
  /** A call is `held` while a `hold` or `delay` fault pauses it. */
  state: z.enum(['held', 'answered', 'dropped']),
  /** The code of the response as it was sent. Both protocols are recorded with the codes of gateway.do. */
  code: z.string().optional(),
  sub_code: z.string().optional(),
  reply: jsonObjectSchema.optional(),
  faults: appliedFaultsSchema,
});
export type Call = z.infer<typeof callSchema>;
export const callsResponseSchema = z.object({ calls: z.array(callSchema) });

// Buyer

/** Whether a payment's notification is sent, deferred until `POST /notifications/release`, or discarded. */
export const notificationModeSchema = z.enum(['send', 'hold', 'lose']);
export type NotificationMode = z.infer<typeof notificationModeSchema>;

export const codeRequestSchema = z.strictObject({
  behaviour: z.enum(['pay', 'password', 'insufficient-balance', 'expired']).default('pay'),
  notification: notificationModeSchema.default('send'),
});
export type CodeRequest = z.input<typeof codeRequestSchema>;
export const codeResponseSchema = z.object({ auth_code: z.string() });

export const passwordRequestSchema = z.strictObject({ auth_code: textSchema });

export const scanRequestSchema = z.strictObject({ qr_code: z.string().max(2048) });

export const payRequestSchema = scanRequestSchema.extend({ notification: notificationModeSchema.default('send') });

export const buyerResponseSchema = z.object({
  ok: z.boolean(),
  /** The failure reason. `not-waiting` means that no trade is waiting for the buyer's confirmation. */
  reason: z.enum(['unknown-code', 'not-waiting', 'expired', 'closed', 'already-paid']).optional(),
  trade: tradeViewSchema.optional(),
});
export type BuyerResponse = z.infer<typeof buyerResponseSchema>;

// Clock

/** With a selector, only the matching trades and holds become older, and the clock of the instance is unchanged. */
export const advanceRequestSchema = selectorSchema.extend({
  seconds: z
    .number()
    .min(0)
    .max(2 * 366 * 86_400),
});
export const clockResponseSchema = z.object({ now: timestampSchema, offset_seconds: z.number() });
export type ClockResponse = z.infer<typeof clockResponseSchema>;

// Faults

export const tamperingSchema = z.strictObject({
  /**
   * `valid`, `bad` (signed with another key) and `missing` apply to the modified message. `altered` signs the original
   * message and modifies it afterwards.
   */
  signature: z.enum(['valid', 'bad', 'missing', 'altered']).default('valid'),
  fields: z
    .record(textSchema, z.string().max(1024))
    .refine((fields) => Object.keys(fields).length <= 50, 'Expected at most 50 fields')
    .default({}),
  omit: z.array(textSchema).max(50).default([]),
});
export type Tampering = z.infer<typeof tamperingSchema>;

const faultTargetSchema = z.enum([...apiMethodSchema.options, 'notification']);
const commonFaultSchema = selectorSchema.extend({
  /** By default the fault applies to every API method, and not to notifications. */
  method: z.union([faultTargetSchema, z.array(faultTargetSchema).min(1).max(50)]).optional(),
  /** By default the fault applies until it is removed. */
  times: z.int().min(1).optional(),
});
/** Whether a call is paused before or after it takes effect. */
const pausePointSchema = z.enum(['before', 'after']).default('before');

export const faultRequestSchema = z
  .discriminatedUnion('kind', [
    commonFaultSchema.extend({ kind: z.literal('delay'), ms: z.int().min(0).max(120_000), when: pausePointSchema }),
    commonFaultSchema.extend({ kind: z.literal('hold'), when: pausePointSchema }),
    commonFaultSchema.extend({ kind: z.literal('lose-request') }),
    commonFaultSchema.extend({ kind: z.literal('lose-reply') }),
    commonFaultSchema.extend({
      kind: z.literal('unknown'),
      /** With `late`, the call takes effect when the fault is released or removed. */
      effect: z.union([z.boolean(), z.literal('late')]),
      /** 20000 has the sub_code `isp.unknow-error`, and 40004 has `ACQ.SYSTEM_ERROR`. */
      code: z.enum(['20000', '40004']).default('20000'),
    }),
    commonFaultSchema.extend({ kind: z.literal('refuse'), sub_code: textSchema }),
    commonFaultSchema.extend({
      kind: z.literal('tamper'),
      /** If `false`, the call has no effect, and the tampering is applied to a fake success response. */
      effect: z.boolean().default(true),
      ...tamperingSchema.shape,
    }),
  ])
  .refine(({ kind, method }) => !['unknown', 'refuse'].includes(kind) || ![method].flat().includes('notification'), {
    path: ['method'],
    message: 'This kind of fault does not apply to notifications',
  });
export type FaultRequest = z.input<typeof faultRequestSchema>;
export type FaultRule = z.output<typeof faultRequestSchema>;

export const faultViewSchema = z.object({
  id: z.int(),
  rule: faultRequestSchema,
  /** The number of calls and deliveries to which the fault has been applied. */
  applied: z.int(),
  /** The number of calls and deliveries that the fault is currently pausing. */
  holding: z.int(),
});
export type FaultView = z.infer<typeof faultViewSchema>;
export const faultsResponseSchema = z.object({ faults: z.array(faultViewSchema) });
export const releaseResponseSchema = z.object({ released: z.int() });
export type ReleaseResponse = z.infer<typeof releaseResponseSchema>;

// Notifications

const deliverySchema = z.object({
  id: z.int(),
  at: timestampSchema,
  /** `control` denotes a delivery that was requested through the control API. */
  cause: z.enum(['payment', 'refund', 'control', 'freeze', 'unfreeze', 'cancel', 'sign', 'unsign']),
  attempt: z.int(),
  out_trade_no: z.string(),
  total_amount: yuanSchema,
  url: z.string(),
  /** The form as it was sent. */
  fields: z.record(z.string(), z.string()),
  /**
   * `acknowledged` means status 200 with the exact body `success`, `rejected` means any other response, and `failed`
   * means no response.
   */
  state: z.enum(['held', 'sending', 'acknowledged', 'rejected', 'failed', 'lost', 'undeliverable']),
  status: z.int().optional(),
  body: z.string().optional(),
  error: z.string().optional(),
  faults: appliedFaultsSchema,
});
export type Delivery = z.infer<typeof deliverySchema>;
export const deliveriesResponseSchema = z.object({ deliveries: z.array(deliverySchema) });
export type DeliveriesResponse = z.infer<typeof deliveriesResponseSchema>;

const copyCountSchema = z.int().min(1).max(50).default(1);

export const notifyRequestSchema = selectorSchema.extend({
  /** Determines whether the notification is about a trade, a hold or an agreement. */
  notify_type: z
    .enum(['trade_status_sync', 'fund_auth_freeze', 'fund_auth_unfreeze', 'dut_user_sign', 'dut_user_unsign'])
    .default('trade_status_sync'),
  /** The status that the notification reports, whatever the actual state of the trade. */
  trade_status: tradeStatusSchema.default('TRADE_SUCCESS'),
  /** Overrides the trade's `notify_url`. */
  url: z.string().max(2048).optional(),
  copies: copyCountSchema,
  ...tamperingSchema.shape,
});
export type NotifyRequest = z.input<typeof notifyRequestSchema>;

export const replayRequestSchema = z.strictObject({ id: z.int(), copies: copyCountSchema });
export type ReplayRequest = z.input<typeof replayRequestSchema>;
