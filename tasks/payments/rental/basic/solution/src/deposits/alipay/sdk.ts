import { AlipaySdk } from 'alipay-sdk';
import { Problem } from '../../http/problem.js';
import { settings } from '../../settings.js';

let sdk: AlipaySdk | undefined;

/** Creates the client on first use, so that the server also runs without an Alipay account. */
export function getSdk(): AlipaySdk {
  const { appId, gateway, privateKey, publicKey } = settings.alipay;
  if (!appId || !gateway || !privateKey || !publicKey) throw new Problem(503, 'no_alipay', 'Alipay is not configured');
  sdk ??= new AlipaySdk({
    appId,
    gateway,
    privateKey,
    keyType: 'PKCS8',
    alipayPublicKey: publicKey,
    camelcase: false,
  });
  return sdk;
}
