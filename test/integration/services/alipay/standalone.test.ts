import { mkdtemp, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AlipaySdk } from 'alipay-sdk';
import { expect, onTestFinished, test } from 'vitest';
import { serveGateway } from '../../../../src/services/alipay/standalone.ts';
import { callApi, ORDER, startServer } from '../../../fixtures/alipay.ts';

async function createKeysFilePath() {
  const directory = await mkdtemp(join(tmpdir(), 'gateway-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  return join(directory, 'keys.json');
}

test('the keys file, which only its owner can read, has all that a client needs to accept a payment', async () => {
  const keysFile = await createKeysFilePath();
  await writeFile(keysFile, 'old', { mode: 0o644 });
  const gateway = await serveGateway({ port: 0, keysFile });
  onTestFinished(gateway.close);
  expect((await stat(keysFile)).mode & 0o777).toBe(0o600);

  const keys = JSON.parse(await readFile(keysFile, 'utf8'));
  const sdk = new AlipaySdk({
    appId: keys.app_id,
    privateKey: keys.merchant_private_key_pkcs1,
    alipayPublicKey: keys.alipay_public_key,
    gateway: keys.gateway,
    endpoint: gateway.url,
    camelcase: false,
  });
  const certificateSdk = new AlipaySdk({
    ...sdk.config,
    alipayPublicKey: undefined,
    appCertContent: keys.app_cert,
    alipayPublicCertContent: keys.alipay_public_cert,
    alipayRootCertContent: keys.alipay_root_cert,
  });
  expect((await callApi(certificateSdk, 'gateway.do', 'query', ORDER)).result).toBe('ACQ.TRADE_NOT_EXIST');
  const merchant = await startServer((_, response) => response.end('success'));
  const { qr_code } = await callApi(sdk, 'gateway.do', 'precreate', { ...ORDER, notify_url: merchant.url });
  await fetch(`${gateway.controlsUrl}/buyer/pay`, { method: 'POST', body: JSON.stringify({ qr_code }) });
  const notifications = await fetch(`${gateway.controlsUrl}/notifications`);
  expect(await notifications.json()).toMatchObject({ deliveries: [{ state: 'acknowledged' }] });
  expect(await (await fetch(gateway.controlsUrl)).text()).toContain('/buyer/codes');
});

test('a port in use is an error, and writes no keys', async () => {
  const keysFile = await createKeysFilePath();
  await expect(serveGateway({ port: (await startServer()).port, keysFile })).rejects.toThrow('EADDRINUSE');
  await expect(stat(keysFile)).rejects.toThrow('ENOENT');
});
