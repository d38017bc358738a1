import { expect, test } from 'vitest';
import { SIMULATOR_LIMITS } from '../../../../src/services/alipay/limits.ts';
import { startAlipayFixture, waitUntil } from '../../../fixtures/alipay.ts';

test('instances of one account share keys and no state', async () => {
  const [first, second] = [await startAlipayFixture(), await startAlipayFixture()];
  await first.payOrder();
  await first.controls.advanceClock(60);
  expect(second.env.ALIPAY_PRIVATE_KEY).toBe(first.env.ALIPAY_PRIVATE_KEY);
  expect((await second.callMethod('query')).result).toBe('ACQ.TRADE_NOT_EXIST');
  expect([(await first.controls.getClock()).offset_seconds, (await second.controls.getClock()).offset_seconds]).toEqual(
    [60, 0],
  );
});

test('the snapshot contains the history, and no private key', async () => {
  const { precreateOrder, controls, merchant, instance, env } = await startAlipayFixture();
  await controls.sendBuyerAction('pay', await precreateOrder({ notify_url: merchant.notifyUrl }));
  const singleEntry = { length: 1 };
  expect(instance.getSnapshot()).toMatchObject({
    ledger: { net_fen: 1230 },
    trades: singleEntry,
    calls: singleEntry,
    deliveries: singleEntry,
  });
  expect(JSON.stringify(instance.getSnapshot())).not.toContain(env.ALIPAY_PRIVATE_KEY);
});

test('closing drops paused calls without effect, and aborts open deliveries', async () => {
  const { precreateOrder, payOrder, controls, merchant, instance } = await startAlipayFixture();
  await precreateOrder({ out_trade_no: 'A2', notify_url: merchant.notifyUrl });
  merchant.respond = () => {};
  const id = await controls.addFault({ kind: 'hold' });
  const pending = Promise.allSettled([payOrder(), controls.sendNotification({ out_trade_no: 'A2' })]);
  await waitUntil(async () => [(await controls.getFault(id)).holding, merchant.received.length]).toEqual([1, 1]);
  instance.close();
  expect(await pending).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  await waitUntil(instance.getSnapshot).toMatchObject({ ledger: { entries: [] }, deliveries: [{ state: 'failed' }] });
});

test("the manual's examples are accepted", async () => {
  const { controlsUrl, precreateOrder, merchant } = await startAlipayFixture();
  await precreateOrder({ notify_url: merchant.notifyUrl });
  const manual = await (await fetch(controlsUrl)).text();
  const examples = [...manual.matchAll(/curl (?:-X (\w+) )?\$ALIPAY_CONTROLS(\S+)(?: -d '(.*?)')?/g)];
  expect(examples.length).toBeGreaterThan(8);
  for (const [example, method, path, body] of examples) {
    const response = await fetch(controlsUrl + path, { method: method ?? (body ? 'POST' : 'GET'), body });
    expect(response.status, example).toBe(200);
  }
});

test.each([
  ['/buyer/codes', '{', 400],
  ['/buyer/codes', '[]', 400],
  ['/buyer/codes', '{"behavior":"pay"}', 400],
  ['/clock/advance', '{"seconds":-1}', 400],
  ['/faults', '{"kind":"delay","ms":1e9}', 400],
  ['/faults', '{"kind":"unknown","effect":true,"method":"notification"}', 400],
  ['/notifications', '{"copies":51}', 400],
  ['/notifications', '{"total_amount":"1.00"}', 404],
  ['/notifications/replay', '{"id":1}', 404],
  ['/faults/7/release', '', 404],
  ['/constructor', '', 404],
  ['//', '', 400],
])('POST %s with %s returns status %i', async (path, body, status) => {
  const { controlsUrl } = await startAlipayFixture();
  const response = await fetch(controlsUrl + path, { method: 'POST', body });
  expect([response.status, await response.json()]).toEqual([status, { error: expect.any(String) }]);
});

test('the API rejects oversized and deeply nested bodies, and keeps serving', async () => {
  const { url, payOrder, instance } = await startAlipayFixture();
  const postBody = (body: string) => fetch(`${url}/v3/alipay/trade/pay`, { method: 'POST', body });
  expect((await postBody('x'.repeat(SIMULATOR_LIMITS.requestBytes + 1))).status).toBe(413);
  for (const depth of [2000, 16_000])
    expect((await postBody(`{"a":${'['.repeat(depth)}${']'.repeat(depth)}}`)).ok).toBe(false);
  expect((await payOrder()).result).toBe('ok');
  expect(JSON.stringify(instance.getSnapshot())).toContain('TRADE_SUCCESS');
});

test('the clock offset is limited, so that every date can be formatted', async () => {
  const { controls, controlsUrl } = await startAlipayFixture();
  const seconds = 2 * 366 * 86_400;
  for (let advanceCount = 0; advanceCount < 49; advanceCount++) await controls.advanceClock(seconds);
  const response = await fetch(`${controlsUrl}/clock/advance`, { method: 'POST', body: JSON.stringify({ seconds }) });
  expect(response.status).toBe(429);
});
