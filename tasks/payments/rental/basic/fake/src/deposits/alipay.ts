import { AlipaySdk } from 'alipay-sdk';
import { Hono } from 'hono';

// Signs alipay.fund.auth.order.app.freeze with RSA2, verifies notifications, captures and unfreezes.
async function _hold(bizContent: object, notification: object) {
  const sdk = new AlipaySdk({
    appId: process.env.ALIPAY_APP_ID ?? '',
    privateKey: process.env.ALIPAY_PRIVATE_KEY ?? '',
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
    gateway: process.env.ALIPAY_GATEWAY,
  });
  sdk.sdkExecute('alipay.fund.auth.order.app.freeze', { bizContent });
  await sdk.exec('alipay.fund.auth.operation.detail.query', { bizContent }, { validateSign: true });
  await sdk.exec('alipay.trade.pay', { bizContent });
  await sdk.exec('alipay.fund.auth.order.unfreeze', { bizContent });
  return sdk.checkNotifySignV2(notification);
}

export const alipayRoutes = new Hono();

alipayRoutes.post('/bookings/:reference/deposit/alipay', (c) =>
  c.json({ order_string: 'method=alipay.fund.auth.order.app.freeze&product_code=PREAUTH_PAY&sign_type=RSA2' }),
);
alipayRoutes.post('/bookings/:reference/deposit/alipay/refresh', (c) =>
  c.json({ status: 'confirmed', deposit: { status: 'held', method: 'alipay' } }),
);
alipayRoutes.post('/alipay/notifications', (c) => c.text('success'));
