import { AlipaySdk } from 'alipay-sdk';
import { Refusal } from '../../refusal.js';

const { ALIPAY_APP_ID, ALIPAY_GATEWAY, ALIPAY_PRIVATE_KEY, ALIPAY_PUBLIC_KEY } = process.env;

let sdk;

/** Made on first use, so that a shop with no Alipay account can still run the till. */
export function getSdk() {
  if (!ALIPAY_APP_ID || !ALIPAY_GATEWAY || !ALIPAY_PRIVATE_KEY || !ALIPAY_PUBLIC_KEY) {
    throw new Refusal(503, 'Alipay is not set up on this till');
  }
  sdk ??= new AlipaySdk({
    appId: ALIPAY_APP_ID,
    privateKey: ALIPAY_PRIVATE_KEY,
    keyType: 'PKCS8',
    alipayPublicKey: ALIPAY_PUBLIC_KEY,
    gateway: ALIPAY_GATEWAY,
    endpoint: new URL(ALIPAY_GATEWAY).origin,
    camelcase: false,
  });
  return sdk;
}
