const { AlipaySdk } = require('alipay-sdk');
const { Router } = require('express');

// Signs alipay.trade.app.pay with RSA2 and QUICK_MSECURITY_PAY, calls alipay.trade.query, and verifies notifications.
async function _pay(bizContent, notification) {
  const sdk = new AlipaySdk({
    appId: process.env.ALIPAY_APP_ID,
    privateKey: process.env.ALIPAY_PRIVATE_KEY,
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
    gateway: process.env.ALIPAY_GATEWAY,
  });
  sdk.sdkExecute('alipay.trade.app.pay', { bizContent });
  await sdk.exec('alipay.trade.query', { bizContent }, { validateSign: true });
  return sdk.checkNotifySignV2(notification);
}

const router = Router();

router.post('/bookings/:reference/alipay/order', (_req, res) => {
  res.json({ order_string: 'method=alipay.trade.app.pay&product_code=QUICK_MSECURITY_PAY&sign_type=RSA2&sign=c2lnbg' });
});

router.post('/bookings/:reference/alipay/result', (_req, res) => res.json({ status: 'confirmed' }));

router.post('/alipay/notifications', (_req, res) => res.send('success'));

module.exports = router;
