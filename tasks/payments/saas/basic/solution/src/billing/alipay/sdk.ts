import { AlipaySdk } from 'alipay-sdk';
import { Problem } from '@/problem';

/** The fields of a response or a notification. */
export type Fields = Record<string, string>;

let sdk: AlipaySdk | undefined;

export function getSdk(): AlipaySdk {
  const { ALIPAY_APP_ID, ALIPAY_GATEWAY, ALIPAY_PRIVATE_KEY, ALIPAY_PUBLIC_KEY } = process.env;
  if (!ALIPAY_APP_ID || !ALIPAY_GATEWAY || !ALIPAY_PRIVATE_KEY || !ALIPAY_PUBLIC_KEY) {
    throw new Problem('provider_failed', 'Alipay is not set up');
  }
  sdk ??= new AlipaySdk({
    appId: ALIPAY_APP_ID,
    privateKey: ALIPAY_PRIVATE_KEY,
    keyType: 'PKCS8',
    alipayPublicKey: ALIPAY_PUBLIC_KEY,
    gateway: ALIPAY_GATEWAY,
    camelcase: false,
  });
  return sdk;
}

export const getNotifyUrl = () => `${process.env.PUBLIC_URL}/api/alipay/notifications`;
