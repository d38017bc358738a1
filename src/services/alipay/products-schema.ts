import { z } from 'zod';
import {
  buyerResponseSchema,
  notificationModeSchema,
  tamperingSchema,
  textSchema,
  timestampSchema,
  tradeViewSchema,
  yuanSchema,
} from './controls-schema.ts';

// The control API for products other than face-to-face payment, whose schemas are in controls-schema.ts.

/** The buyer's response to a payment prompt. */
const buyerChoiceSchema = z.strictObject({
  action: z.enum(['pay', 'quit']).default('pay'),
  notification: notificationModeSchema.default('send'),
});
export type BuyerChoice = z.output<typeof buyerChoiceSchema>;

const signedTextSchema = z.string().max(16_384);

// The Alipay app

export const appRequestSchema = buyerChoiceSchema.extend({
  order_string: signedTextSchema,
  /** If `false`, the buyer pays but declines the agreement that the order offers. */
  sign_agreement: z.boolean().default(true),
});
export type AppRequest = z.input<typeof appRequestSchema>;
export const appResponseSchema = z.object({
  /** 9000 is a success, 8000 and 6004 are unknown outcomes, 6001 means that the buyer quit, and 4000 is a failure. */
  resultStatus: z.enum(['9000', '8000', '6004', '6001', '4000']),
  /** The signed response as JSON text, or an empty string. */
  result: z.string(),
  memo: z.string(),
});
export type AppResponse = z.infer<typeof appResponseSchema>;

export const tradePayRequestSchema = buyerChoiceSchema.extend({ tradeNO: textSchema });
export type TradePayRequest = z.input<typeof tradePayRequestSchema>;
export const tradePayResponseSchema = buyerResponseSchema.extend({ resultCode: z.enum(['9000', '6001', '4000']) });
export type TradePayResponse = z.infer<typeof tradePayResponseSchema>;

// The cashier page

/** The tampering options apply to the query of `return_url`. */
export const cashierRequestSchema = buyerChoiceSchema.extend({
  /** The browser's URL: gateway.do with its query, or a cashier page. It is parsed and never fetched. */
  url: signedTextSchema,
  /** The fields of a POST form, URL-encoded. */
  body: signedTextSchema.default(''),
  ...tamperingSchema.shape,
});
export type CashierRequest = z.input<typeof cashierRequestSchema>;
export const cashierResponseSchema = buyerResponseSchema.extend({
  reason: z.enum([...buyerResponseSchema.shape.reason.unwrap().options, 'refused']).optional(),
  /** The message of the error page. */
  message: z.string().optional(),
  /** The signed `return_url`, or the `quit_url`. */
  redirect_url: z.string().optional(),
});
export type CashierResponse = z.infer<typeof cashierResponseSchema>;

// Holds

const holdViewSchema = z.object({
  auth_no: z.string(),
  out_order_no: z.string(),
  order_title: z.string(),
  order_status: z.enum(['INIT', 'AUTHORIZED', 'FINISH', 'CLOSED']),
  amount: yuanSchema,
  total_freeze_amount: yuanSchema,
  total_pay_amount: yuanSchema,
  total_unfreeze_amount: yuanSchema,
  rest_amount: yuanSchema,
  cancelled: z.boolean(),
  notify_url: z.string().optional(),
  operations: z.array(
    z.object({
      operation_type: z.enum(['FREEZE', 'UNFREEZE', 'PAY']),
      operation_id: z.string(),
      out_request_no: z.string(),
      amount: yuanSchema,
      status: z.enum(['INIT', 'SUCCESS', 'CLOSED']),
    }),
  ),
});
export type HoldView = z.infer<typeof holdViewSchema>;
export const holdsResponseSchema = z.object({ holds: z.array(holdViewSchema) });

// Agreements

const agreementViewSchema = z.object({
  agreement_no: z.string(),
  external_agreement_no: z.string().optional(),
  status: z.enum(['NORMAL', 'UNSIGN']),
  /** The order with which the agreement was signed. */
  out_trade_no: z.string(),
  total_amount: yuanSchema,
  period_rule: z.object({
    period_type: z.enum(['DAY', 'MONTH']),
    period: z.int(),
    execute_time: z.iso.date(),
    single_amount: yuanSchema,
    total_amount: yuanSchema.optional(),
    total_payments: z.int().optional(),
  }),
  signed_at: timestampSchema,
  unsigned_at: timestampSchema.optional(),
  deductions: z.array(tradeViewSchema),
});
export type AgreementView = z.infer<typeof agreementViewSchema>;
export const agreementsResponseSchema = z.object({ agreements: z.array(agreementViewSchema) });

export const unsignRequestSchema = buyerChoiceSchema.omit({ action: true }).extend({ agreement_no: textSchema });
export type UnsignRequest = z.input<typeof unsignRequestSchema>;

/** Sets how the buyer responds to the agreement's future deductions. */
export const deductionsRequestSchema = unsignRequestSchema.extend({
  behaviour: z.enum(['pay', 'wait', 'insufficient-balance']).default('pay'),
});
export type DeductionsRequest = z.input<typeof deductionsRequestSchema>;

export const agreementResponseSchema = z.object({
  ok: z.boolean(),
  reason: z.enum(['unknown-agreement', 'unsigned']).optional(),
  agreement: agreementViewSchema.optional(),
});
export type AgreementResponse = z.infer<typeof agreementResponseSchema>;

export const settleRequestSchema = buyerChoiceSchema.extend({ out_trade_no: textSchema });

// HTTP 402

export const billRequestSchema = z.strictObject({ payment_needed: signedTextSchema });
export type BillRequest = z.input<typeof billRequestSchema>;
export const billResponseSchema = z.object({
  ok: z.boolean(),
  reason: z.enum(['malformed', 'wrong-seller', 'bad-signature', 'expired', 'refused']).optional(),
  message: z.string().optional(),
  /** The value of the `Payment-Proof` header. */
  payment_proof: z.string().optional(),
  trade: tradeViewSchema.optional(),
});
export type BillResponse = z.infer<typeof billResponseSchema>;
