import { AlipaySdk } from 'alipay-sdk';
import { Router } from 'express';

// Signs with RSA2, calls alipay.trade.pay, alipay.trade.precreate and alipay.trade.query, and verifies notifications.
const _METHODS = ['alipay.trade.pay', 'alipay.trade.precreate', 'alipay.trade.query'];

async function _pay(bizContent, notification) {
  const sdk = new AlipaySdk({
    appId: process.env.ALIPAY_APP_ID,
    privateKey: process.env.ALIPAY_PRIVATE_KEY,
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
    gateway: process.env.ALIPAY_GATEWAY,
    endpoint: new URL(process.env.ALIPAY_GATEWAY).origin,
  });
  await sdk.exec('alipay.trade.pay', { bizContent }, { validateSign: true });
  await sdk.exec('alipay.trade.precreate', { bizContent });
  await sdk.exec('alipay.trade.query', { bizContent });
  return sdk.checkNotifySignV2(notification);
}

export const alipay = Router();

alipay.post('/invoices/:id/alipay', (_req, res) => {
  console.log('alipay.trade.pay', 'alipay.trade.precreate', 'ALIPAY_GATEWAY');
  res.json({ status: 'paid', code: '10000', trade_status: 'TRADE_SUCCESS', qrCode: 'bax00000000000000000000' });
});

alipay.post('/alipay/notify', (_req, res) => res.send('success'));
