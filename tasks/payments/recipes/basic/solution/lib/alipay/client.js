import { createPrivateKey, sign } from 'node:crypto';
import { AlipaySdk } from 'alipay-sdk';

let signingKey;

/** Returns the Alipay account from the environment, or undefined if any of its variables is not set. */
export function getAccount() {
  const account = {
    appId: process.env.ALIPAY_APP_ID,
    sellerId: process.env.ALIPAY_SELLER_ID,
    serviceId: process.env.ALIPAY_SERVICE_ID,
    gateway: process.env.ALIPAY_GATEWAY,
    privateKey: process.env.ALIPAY_PRIVATE_KEY,
    alipayPublicKey: process.env.ALIPAY_PUBLIC_KEY,
  };
  return Object.values(account).every(Boolean) ? account : undefined;
}

/** @param options Further settings of the SDK, such as `timeout`. */
export function createSdk(options = {}) {
  const { appId, gateway, privateKey, alipayPublicKey } = getAccount();
  return new AlipaySdk({ appId, gateway, privateKey, alipayPublicKey, keyType: 'PKCS8', camelcase: false, ...options });
}

/** Returns the RSA2 signature of the sorted `name=value` pairs of `fields`, in base64. */
export function signFields(fields) {
  signingKey ??= createPrivateKey({ key: getAccount().privateKey, encoding: 'base64', format: 'der', type: 'pkcs8' });
  const names = Object.keys(fields).sort();
  const text = names.map((name) => `${name}=${fields[name]}`).join('&');
  return sign('RSA-SHA256', Buffer.from(text), signingKey).toString('base64');
}
