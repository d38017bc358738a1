import { createPrivateKey } from 'node:crypto';
import { exportKeyAsBase64 } from './account.ts';
import { generateDigits } from './ids.ts';

/**
 * Converts the account of a simulator instance to the format of a key file for Alipay's own sandbox environment.
 *
 * @param env The environment variables of the instance.
 */
export function createAlipaySandboxKeys(env: Record<string, string>) {
  const { ALIPAY_APP_ID: appId, ALIPAY_PRIVATE_KEY: pkcs8 = '' } = env;
  const privateKey = createPrivateKey({ key: pkcs8, encoding: 'base64', format: 'der', type: 'pkcs8' });
  return {
    app_id: appId,
    seller_id: env.ALIPAY_SELLER_ID,
    gateway: env.ALIPAY_GATEWAY,
    sign_type: 'RSA2',
    merchant_private_key_pkcs8: pkcs8,
    merchant_private_key_pkcs1: exportKeyAsBase64(privateKey, 'pkcs1'),
    alipay_public_key: env.ALIPAY_PUBLIC_KEY,
    sandbox_buyer: {
      account: 'buyer@example.com',
      user_id: `2088${generateDigits(12)}`,
      login_password: generateDigits(6),
      pay_password: generateDigits(6),
    },
    miniapp_app_id: appId,
    op_app_id: appId,
  };
}
