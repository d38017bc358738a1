import { z } from 'zod';
import { getAccount, signFields } from '@/lib/alipay/client';

const encodeHeader = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

const proofSchema = z.object({
  protocol: z.object({ payment_proof: z.string().min(1).max(4096), trade_no: z.string().min(1).max(64) }),
  method: z.object({ client_session: z.string().min(1).max(4096).optional() }).optional(),
});

export function createBillHeader(order, goodsName) {
  const { appId, sellerId, serviceId } = getAccount();
  const { out_trade_no, amount, resource_id, pay_before } = order;
  const terms = { out_trade_no, amount, currency: 'CNY', resource_id, pay_before };
  const goods = { seller_id: sellerId, goods_name: goodsName, service_id: serviceId };
  const bill = {
    protocol: {
      ...terms,
      seller_signature: signFields({ ...terms, ...goods }),
      seller_sign_type: 'RSA2',
      seller_unique_id: sellerId,
    },
    method: { ...goods, seller_name: 'Larder', seller_app_id: appId, seller_unique_id_key: 'seller_id' },
  };
  return { 'Payment-Needed': encodeHeader(bill) };
}

/** Returns the unverified fields of `Payment-Proof`, or undefined if the header is missing or malformed. */
export function parseProof(request) {
  try {
    const json = Buffer.from(request.headers.get('Payment-Proof') ?? '', 'base64url').toString();
    const { protocol, method } = proofSchema.parse(JSON.parse(json));
    return { ...protocol, ...method };
  } catch {
    return undefined;
  }
}

export function createValidationHeader({ trade_no, out_trade_no, resource_id }) {
  return { 'Payment-Validation': encodeHeader({ trade_no, out_trade_no, validated: true, resource_id }) };
}
