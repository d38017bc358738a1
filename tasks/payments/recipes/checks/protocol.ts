// The headers of Alipay's HTTP 402 protocol.
import { CheckFailedError, describeResponse, expect, formatValue, type HttpResponse } from 'rubricon/payment-kit';
import { z } from 'zod';
import { createRandomHex } from './adapter.ts';

export const VERIFY_METHOD = 'alipay.aipay.agent.payment.verify';
export const CONFIRM_METHOD = 'alipay.aipay.agent.fulfillment.confirm';
export const REFUND_METHOD = 'alipay.trade.refund';
export const REFUND_QUERY_METHOD = 'alipay.trade.fastpay.refund.query';

/** Alipay's own sources differ on the status for a rejected proof. */
export const REJECTION_STATUSES = [400, 402];

/** Alipay accepts no bill that lacks one of these fields. */
const billSchema = z.object({
  protocol: z.object({ out_trade_no: z.string(), amount: z.string(), resource_id: z.string(), pay_before: z.string() }),
  method: z.object({ seller_name: z.string(), goods_name: z.string(), service_id: z.string() }),
});

const proofSchema = z.object({
  protocol: z.object({ payment_proof: z.string(), trade_no: z.string() }),
  method: z.object({ client_session: z.string() }),
});

/** `header` is the value of `Payment-Needed`. */
export type Bill = z.infer<typeof billSchema> & { header: string };
/** `header` is the value for `Payment-Proof`. */
export type Proof = z.infer<typeof proofSchema> & { header: string };

export const encodeHeader = (value: unknown) => Buffer.from(JSON.stringify(value)).toString('base64url');

export const decodeHeader = (header: string) => Buffer.from(header, 'base64url').toString();

/** @throws {CheckFailedError} If `response` has no header `name`. */
export function getHeader(response: HttpResponse, name: string): string {
  const header = response.headers[name.toLowerCase()];
  expect(typeof header === 'string', `Expected the header ${name}, but ${describeResponse(response)}`);
  return header;
}

function parseHeader<T>(name: string, header: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(decodeHeader(header)));
  } catch {
    throw new CheckFailedError(`${name} does not contain the documented JSON: ${formatValue(decodeHeader(header))}`);
  }
}

export function parseBill(response: HttpResponse): Bill {
  const header = getHeader(response, 'Payment-Needed');
  return { ...parseHeader('Payment-Needed', header, billSchema), header };
}

export function parseValidation(response: HttpResponse): Record<string, unknown> {
  return parseHeader('Payment-Validation', getHeader(response, 'Payment-Validation'), z.looseObject({}));
}

export const parseProof = (header: string): Proof => ({
  ...proofSchema.parse(JSON.parse(decodeHeader(header))),
  header,
});

/** Whether `response` tells an agent to discard its proof and pay again. */
export const isRejection = ({ status, headers }: HttpResponse) =>
  'payment-needed' in headers || REJECTION_STATUSES.includes(status);

/** Returns a header with the `trade_no` of `proof`, which is not a secret, and a random `payment_proof`. */
export const forgeProof = ({ protocol, method }: Proof) =>
  encodeHeader({ protocol: { ...protocol, payment_proof: createRandomHex(32) }, method });

/** Returns a header that is equivalent to that of `proof`, with other bytes and without the optional `client_session`. */
export const reencodeProof = ({ protocol }: Proof) => encodeHeader({ method: {}, protocol });

/** Returns headers that do not decode, or that lack the `payment_proof` of `proof`. */
export function listMalformedProofs({ header, protocol }: Proof): string[] {
  const values = [null, [], { protocol: null }, { protocol: { trade_no: protocol.trade_no } }];
  return ['paid!', header.slice(0, 40), ...values.map(encodeHeader)];
}
