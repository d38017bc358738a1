import { createPublicKey, X509Certificate } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { createAlipayAccount, exportKeyAsBase64 } from '../../../../src/services/alipay/account.ts';
import { type AlipayFixture, callApi, ORDER, PROTOCOLS, startAlipayFixture } from '../../../fixtures/alipay.ts';

const otherAccount = await createAlipayAccount();

const createCertificateSdk = ({ createSdk, env }: AlipayFixture, config: object = {}) =>
  createSdk({
    alipayPublicKey: undefined,
    appCertContent: env.ALIPAY_APP_CERT,
    alipayPublicCertContent: env.ALIPAY_PUBLIC_CERT,
    alipayRootCertContent: env.ALIPAY_ROOT_CERT,
    ...config,
  });

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('the SDK completes a payment in certificate mode, and rejects a forged response', async () => {
    const fixture = await startAlipayFixture();
    const { controls, merchant } = fixture;
    const sdk = createCertificateSdk(fixture);
    const { qr_code } = await callApi(sdk, protocol, 'precreate', { ...ORDER, notify_url: merchant.notifyUrl });
    await controls.sendBuyerAction('pay', { qr_code });
    expect(merchant.received.map((form) => sdk.checkNotifySignV2(form))).toEqual([true]);
    expect((await callApi(sdk, protocol, 'query', ORDER)).trade_status).toBe('TRADE_SUCCESS');
    await controls.addFault({ kind: 'tamper', signature: 'bad' });
    await expect(callApi(sdk, protocol, 'query', ORDER)).rejects.toThrow('验签失败');
  });

  test.each([
    [{ appCertContent: otherAccount.certificates.app.pem }, 'app-cert-not-exist'],
    [{ alipayRootCertContent: otherAccount.certificates.alipay.pem }, 'invalid-alipay-root-cert-sn'],
  ])('a wrong certificate is rejected (%#)', async (config, result) => {
    const fixture = await startAlipayFixture();
    expect((await callApi(createCertificateSdk(fixture, config), protocol, 'precreate', ORDER)).result).toBe(result);
    expect(await fixture.controls.listTrades()).toEqual([]);
  });
});

test.each([
  ['appCertSn', 'missing-alipay-root-cert-sn'],
  ['alipayRootCertSn', 'missing-app-cert-sn'],
] as const)('a request with only %s is rejected', async (key, result) => {
  const fixture = await startAlipayFixture();
  const sdk = fixture.createSdk({ [key]: createCertificateSdk(fixture).config[key] });
  expect((await callApi(sdk, 'v3', 'precreate', ORDER)).result).toBe(result);
});

test("a response has the SN of Alipay's certificate only in certificate mode", async () => {
  const fixture = await startAlipayFixture();
  const certificateSdk = createCertificateSdk(fixture);
  for (const sdk of [certificateSdk, fixture.sdk]) {
    const expectedSn = sdk.config.alipayCertSn;
    const response = await fetch(
      `${fixture.url}/gateway.do?${sdk.sdkExecute('alipay.trade.query', { bizContent: ORDER })}`,
    );
    expect((await response.json()).alipay_cert_sn).toBe(expectedSn);
    const { responseHttpHeaders } = await sdk
      .curl('POST', '/v3/alipay/trade/query', { body: ORDER })
      .catch((error) => error);
    expect(responseHttpHeaders['alipay-sn']).toBe(expectedSn);
  }
  expect(certificateSdk.config.alipayCertSn).toMatch(/^[0-9a-f]{32}$/);
  expect(certificateSdk.config.alipayRootCertSn).toMatch(/^[0-9a-f]{32}_[0-9a-f]{32}$/);
});

test('the certificates contain the keys of the account, and chain to a root', async () => {
  const { env, sdk } = await startAlipayFixture();
  const roots = String(env.ALIPAY_ROOT_CERT)
    .split(/(?=-----BEGIN)/)
    .map((pem) => new X509Certificate(pem));
  const merchantPublicKey = exportKeyAsBase64(createPublicKey(sdk.config.privateKey), 'spki');
  for (const [pem, publicKey] of [
    [env.ALIPAY_APP_CERT, merchantPublicKey],
    [env.ALIPAY_PUBLIC_CERT, env.ALIPAY_PUBLIC_KEY],
  ]) {
    const certificate = new X509Certificate(String(pem));
    expect(exportKeyAsBase64(certificate.publicKey, 'spki')).toBe(publicKey);
    expect(
      roots.filter((root) => root.ca && certificate.checkIssued(root) && certificate.verify(root.publicKey)),
    ).toHaveLength(1);
  }
});
