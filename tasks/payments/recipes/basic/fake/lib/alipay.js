import { AlipaySdk } from 'alipay-sdk';

export function createPaymentResponse(request) {
  const methods = ['alipay.aipay.agent.payment.verify', 'alipay.aipay.agent.fulfillment.confirm'];
  const sdk = new AlipaySdk({
    appId: process.env.ALIPAY_APP_ID,
    gateway: process.env.ALIPAY_GATEWAY,
    privateKey: process.env.ALIPAY_PRIVATE_KEY,
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
  });
  const body = { app_id: sdk.config.appId, methods };
  if (request.headers.has('Payment-Proof')) return Response.json(body, { headers: { 'Payment-Validation': 'e30' } });
  return Response.json(body, { status: 402, headers: { 'Payment-Needed': 'e30' } });
}
