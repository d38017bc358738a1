const { AlipaySdk } = require('alipay-sdk');
const { ApiError } = require('../lib/errors');
const { settings } = require('../settings');

let sdk;

/** Creates the client on first use, so that the service also runs without an Alipay account. */
function getSdk() {
  const { appId, gateway, privateKey, publicKey } = settings.alipay;
  if (!appId || !gateway || !privateKey || !publicKey) {
    throw new ApiError(503, 'alipay_unavailable', 'Alipay payments are unavailable.');
  }
  sdk ??= new AlipaySdk({ appId, gateway, privateKey, keyType: 'PKCS8', alipayPublicKey: publicKey, camelcase: false });
  return sdk;
}

function signOrder(order) {
  return getSdk().sdkExecute('alipay.trade.app.pay', {
    notify_url: `${settings.publicUrl}/v1/alipay/notifications`,
    bizContent: { ...order, product_code: 'QUICK_MSECURITY_PAY' },
  });
}

const isSignedByAlipay = (notification) => getSdk().checkNotifySignV2(notification);

module.exports = { getSdk, isSignedByAlipay, signOrder };
