import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Gateway } from '../gateway.ts';
import { parseJsonObject } from '../http.ts';
import { amountSchema, merchantNumberSchema } from '../methods/fields.ts';
import { formatValidationErrors } from '../methods/method.ts';
import { parseYuan } from '../money.ts';
import type { BillRequest, BillResponse } from '../products-schema.ts';
import { BusinessError } from '../response.ts';
import { createSigningString, verifySignature } from '../signing.ts';
import { createTradeView, type PaymentProof, type Trade } from '../trade.ts';

const requiredTextSchema = z.string().min(1).max(512);

const billSchema = z.object({
  protocol: z.object({
    out_trade_no: merchantNumberSchema,
    // The signature covers the amount as it was written, so it is not converted to fen.
    amount: z.string().refine((yuan) => amountSchema.safeParse(yuan).success, 'Expected yuan, from 0.01'),
    currency: z.literal('CNY'),
    resource_id: requiredTextSchema,
    pay_before: requiredTextSchema.pipe(z.iso.datetime({ offset: true })),
    seller_signature: requiredTextSchema,
    seller_sign_type: z.literal('RSA2'),
    seller_unique_id: requiredTextSchema,
  }),
  method: z.object({
    seller_name: requiredTextSchema,
    seller_id: requiredTextSchema,
    seller_app_id: requiredTextSchema,
    goods_name: requiredTextSchema,
    seller_unique_id_key: z.literal('seller_id'),
    service_id: requiredTextSchema,
  }),
});
type Bill = z.infer<typeof billSchema>;

/** Simulates a client that received HTTP 402: validates the bill as Alipay does, pays it and returns the proof. */
export function payBill({ payment_needed }: BillRequest, gateway: Gateway): BillResponse {
  // Node's decoder also accepts plain base64, and skips invalid characters.
  if (!/^[\w-]+={0,2}$/.test(payment_needed)) return { ok: false, reason: 'malformed', message: 'Expected base64url' };
  const parsed = billSchema.safeParse(parseJsonObject(Buffer.from(payment_needed, 'base64url').toString()));
  if (!parsed.success) return { ok: false, reason: 'malformed', message: formatValidationErrors(parsed.error) };
  const reason = findRejectionReason(parsed.data, gateway);
  if (reason) return { ok: false, reason };
  try {
    return payValidBill(parsed.data, gateway);
  } catch (error) {
    if (!(error instanceof BusinessError)) throw error;
    return { ok: false, reason: 'refused', message: `${error.subCode}: ${error.message}` };
  }
}

function findRejectionReason({ protocol, method }: Bill, { account, clock }: Gateway): BillResponse['reason'] {
  const sellerIds = [protocol.seller_unique_id, method.seller_id];
  if (method.seller_app_id !== account.appId || sellerIds.some((id) => id !== account.sellerId)) return 'wrong-seller';
  const { amount, currency, out_trade_no, pay_before, resource_id } = protocol;
  const { goods_name, seller_id, service_id } = method;
  const signedFields = { amount, currency, goods_name, out_trade_no, pay_before, resource_id, seller_id, service_id };
  const text = createSigningString(signedFields, []);
  if (verifySignature(account, text, protocol.seller_signature) !== 'valid') return 'bad-signature';
  return clock.now() >= Date.parse(protocol.pay_before) ? 'expired' : undefined;
}

function payValidBill({ protocol, method }: Bill, { trades }: Gateway): BillResponse {
  const trade = trades.open({
    outTradeNo: protocol.out_trade_no,
    fen: parseYuan(protocol.amount),
    subject: method.goods_name,
    expiresAt: Date.parse(protocol.pay_before),
  });
  trade.stage = 'created';
  trade.proof = { token: generateToken(), clientSession: generateToken(), resourceId: protocol.resource_id };
  trades.pay(trade);
  return { ok: true, payment_proof: encodeProofHeader(trade, trade.proof), trade: createTradeView(trade) };
}

function encodeProofHeader({ tradeNo }: Trade, { token, clientSession }: PaymentProof): string {
  const header = { protocol: { payment_proof: token, trade_no: tradeNo }, method: { client_session: clientSession } };
  return Buffer.from(JSON.stringify(header)).toString('base64url');
}

function generateToken(): string {
  return randomBytes(32).toString('hex');
}
