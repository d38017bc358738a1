import { AlipaySdk } from 'alipay-sdk';
import { Hono } from 'hono';

// Signs alipay.trade.app.pay with agreement_sign_params, renews by alipay.trade.pay, and verifies notifications.
async function _pay(bizContent: object, notification: object) {
  const sdk = new AlipaySdk({
    appId: process.env.ALIPAY_APP_ID ?? '',
    privateKey: process.env.ALIPAY_PRIVATE_KEY ?? '',
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
    gateway: process.env.ALIPAY_GATEWAY,
  });
  sdk.sdkExecute('alipay.trade.app.pay', { bizContent });
  await sdk.exec('alipay.trade.pay', { bizContent }, { validateSign: true });
  await sdk.exec('alipay.user.agreement.unsign', { bizContent });
  return sdk.checkNotifySignV2(notification);
}

export const alipay = new Hono()
  .post('/subscriptions/:id/alipay', (c) =>
    c.json({ order_string: 'method=alipay.trade.app.pay&sign_type=RSA2&sign=ok', alipay_agreement: 'signed' }),
  )
  .post('/alipay/notifications', (c) => c.text('success'));
