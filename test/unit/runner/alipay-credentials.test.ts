import { expect, test } from 'vitest';
import { readAlipayCredentials } from '../../../src/runner/alipay-credentials.ts';

test("returns the gateway's host and the secrets to redact", () => {
  const keys = {
    app_id: '9021000000000001',
    gateway: 'https://gateway.example.test/gateway.do',
    merchant_private_key_pkcs8: 'MIIEprivate',
    sandbox_buyer: { login_password: 'login-word' },
  };
  expect(readAlipayCredentials({ KEYS: JSON.stringify(keys) }, 'KEYS')).toMatchObject({
    gatewayHost: 'gateway.example.test',
    secrets: ['MIIEprivate', 'login-word'],
  });
});

test('rejects a value that is not JSON without quoting it', () => {
  expect(() => readAlipayCredentials({ KEYS: 'MIIEprivate' }, 'KEYS')).toThrow(/^KEYS must contain(?!.*MIIE)/);
});
