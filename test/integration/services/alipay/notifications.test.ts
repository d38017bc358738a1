import type { ServerResponse } from 'node:http';
import { describe, expect, test } from 'vitest';
import { BY_AMOUNT, BY_ORDER_NUMBER, PROTOCOLS, startAlipayFixture, waitUntil } from '../../../fixtures/alipay.ts';

const NOTIFICATION_FAULT_TARGET = { method: 'notification', ...BY_AMOUNT } as const;

async function startWithOrder(params: object = {}) {
  const fixture = await startAlipayFixture();
  const qrCode = await fixture.precreateOrder({ notify_url: fixture.merchant.notifyUrl, ...params });
  const listDeliveryStates = async () => (await fixture.controls.listDeliveries(BY_AMOUNT)).map(({ state }) => state);
  return {
    ...fixture,
    listDeliveryStates,
    payAsBuyer: (options: object = {}) => fixture.controls.sendBuyerAction('pay', { ...qrCode, ...options }),
  };
}

describe.each(PROTOCOLS)('for an order over %s', (protocol) => {
  test('a payment and its refunds are notified, and the SDK accepts the signatures', async () => {
    const { payOrder, refundOrder, sdk, merchant, env } = await startAlipayFixture(protocol);
    const subject = '绿茶 + 点心 100%';
    await payOrder({ subject, notify_url: `${merchant.notifyUrl}?a=1&b=%2B`, passback_params: 'k%3Dv' });
    await waitUntil(() => merchant.received).toHaveLength(1);
    await refundOrder('2.00', 'R1');
    await refundOrder('2.00', 'R1');
    await waitUntil(() => merchant.received).toHaveLength(2);
    await refundOrder('10.30', 'R2');
    await waitUntil(() => merchant.received).toHaveLength(3);

    const accountFields = { app_id: env.ALIPAY_APP_ID, seller_id: env.ALIPAY_SELLER_ID };
    expect(merchant.received).toMatchObject([
      {
        trade_status: 'TRADE_SUCCESS',
        subject,
        passback_params: 'k%3Dv',
        ...accountFields,
        ...BY_AMOUNT,
        ...BY_ORDER_NUMBER,
      },
      { trade_status: 'TRADE_SUCCESS', out_biz_no: 'R1', refund_fee: '2.00', gmt_refund: expect.any(String) },
      { trade_status: 'TRADE_CLOSED', out_biz_no: 'R2', refund_fee: '12.30' },
    ]);
    expect(merchant.received[0]).not.toHaveProperty('out_biz_no');
    for (const form of merchant.received) {
      expect(sdk.checkNotifySignV2(form)).toBe(true);
      // checkNotifySign decodes each value itself, so a value with % must reach it encoded.
      const encoded = Object.entries(form).map(([key, value]) => [
        key,
        key === 'sign' ? value : encodeURIComponent(value),
      ]);
      expect(sdk.checkNotifySign(Object.fromEntries(encoded))).toBe(true);
    }
  });
});

test('checkNotifySign accepts a decoded form that has no %', async () => {
  const { payAsBuyer, sdk, merchant } = await startWithOrder({ subject: '绿茶 + 点心 more' });
  await payAsBuyer();
  expect(sdk.checkNotifySign(merchant.received[0])).toBe(true);
});

describe('redelivery', () => {
  test('follows the clock until the response is exactly "success"', async () => {
    const { payAsBuyer, merchant, controls, listDeliveryStates } = await startWithOrder();
    merchant.respond = (response) => response.end('success\n');
    await payAsBuyer();
    await controls.advanceClock(60);
    expect(await listDeliveryStates()).toEqual(['rejected']);
    merchant.respond = (response) => response.writeHead(500).end('success');
    await controls.advanceClock(180);
    merchant.respond = (response) => response.end('success');
    await controls.advanceClock(86_400);
    expect(await listDeliveryStates()).toEqual(['rejected', 'rejected', 'acknowledged']);
    expect(new Set(merchant.received.map(({ notify_id }) => notify_id)).size).toBe(1);
  });

  test('stops after eight attempts', async () => {
    const { payAsBuyer, merchant, controls } = await startWithOrder();
    merchant.respond = (response) => response.destroy();
    await payAsBuyer();
    await controls.advanceClock(24 * 3600);
    expect(merchant.received).toHaveLength(7);
    await controls.advanceClock(30 * 86_400);
    expect(await controls.listDeliveries()).toMatchObject(
      [1, 2, 3, 4, 5, 6, 7, 8].map((attempt) => ({ attempt, state: 'failed' })),
    );
  });
});

test("the buyer's notification can be discarded or deferred", async () => {
  const lossFixture = await startWithOrder();
  await lossFixture.payAsBuyer({ notification: 'lose' });
  await lossFixture.controls.advanceClock(86_400);
  expect(await lossFixture.controls.releaseNotifications({})).toEqual([]);
  expect(lossFixture.merchant.received).toEqual([]);

  const { payOrder, merchant, controls } = await startAlipayFixture();
  await payOrder({
    notify_url: merchant.notifyUrl,
    auth_code: await controls.issuePaymentCode({ notification: 'hold' }),
  });
  await controls.advanceClock(86_400);
  expect(await controls.releaseNotifications({ total_amount: '1.00' })).toEqual([]);
  expect(merchant.received).toEqual([]);
  expect(await controls.releaseNotifications(BY_AMOUNT)).toMatchObject([{ state: 'acknowledged', cause: 'payment' }]);
});

describe('a fault on notifications', () => {
  test.each([
    ['lose-request', 1],
    ['lose-reply', 2],
  ] as const)('%s leads to another attempt', async (kind, expectedReceivedCount) => {
    const { payAsBuyer, merchant, controls, listDeliveryStates } = await startWithOrder();
    await controls.addFault({ kind, times: 1, ...NOTIFICATION_FAULT_TARGET });
    await payAsBuyer();
    await controls.advanceClock(240);
    expect(await listDeliveryStates()).toEqual(['lost', 'acknowledged']);
    expect(merchant.received).toHaveLength(expectedReceivedCount);
  });

  test.each([
    ['before', 0],
    ['after', 1],
  ] as const)(
    'pauses a delivery %s it is sent, and blocks neither the buyer nor the clock',
    async (when, expectedReceivedCount) => {
      const { payAsBuyer, merchant, controls, listDeliveryStates } = await startWithOrder();
      const id = await controls.addFault({ kind: 'hold', when, ...NOTIFICATION_FAULT_TARGET });
      await payAsBuyer();
      await controls.advanceClock(3600);
      expect([await listDeliveryStates(), merchant.received.length]).toEqual([['held'], expectedReceivedCount]);
      await controls.releaseFault(id);
      await waitUntil(listDeliveryStates).toEqual(['acknowledged']);
    },
  );

  test('can invalidate the signature', async () => {
    const { payAsBuyer, merchant, sdk, controls } = await startWithOrder();
    await controls.addFault({ kind: 'tamper', signature: 'bad', ...NOTIFICATION_FAULT_TARGET });
    await payAsBuyer();
    expect(sdk.checkNotifySignV2(merchant.received[0])).toBe(false);
  });

  test('applies only if its method is "notification"', async () => {
    const { payAsBuyer, controls, listDeliveryStates } = await startWithOrder();
    await controls.addFault({ kind: 'lose-request' });
    await payAsBuyer();
    expect(await listDeliveryStates()).toEqual(['acknowledged']);
  });
});

describe('the control API', () => {
  test.each([
    ['valid', true],
    ['bad', false],
    ['missing', false],
    ['altered', false],
  ] as const)('sends a notification for an unpaid order, with a signature that is %s', async (signature, isValid) => {
    const { merchant, sdk, controls } = await startWithOrder();
    merchant.respond = (response) => response.writeHead(400).end('fail');
    const deliveries = await controls.sendNotification({
      ...BY_AMOUNT,
      signature,
      fields: { total_amount: '0.01' },
      omit: ['seller_id'],
    });
    expect(deliveries).toMatchObject([{ state: 'rejected', status: 400, body: 'fail', ...BY_AMOUNT }]);
    await controls.advanceClock(3600);
    expect(merchant.received).toMatchObject([{ trade_status: 'TRADE_SUCCESS', total_amount: '0.01' }]);
    expect(merchant.received[0]).not.toHaveProperty('seller_id');
    expect('sign' in (merchant.received[0] ?? {})).toBe(signature !== 'missing');
    expect(sdk.checkNotifySignV2(merchant.received[0])).toBe(isValid);
    expect(await controls.listTrades()).toMatchObject([{ trade_status: 'PRECREATED' }]);
  });

  test('sends concurrent copies, and replays a delivery', async () => {
    const { merchant, controls } = await startWithOrder();
    const pendingResponses: ServerResponse[] = [];
    merchant.respond = (response) =>
      pendingResponses.push(response) === 5 && pendingResponses.map((pending) => pending.end('success'));
    const deliveries = await controls.sendNotification({ ...BY_AMOUNT, copies: 5, trade_status: 'TRADE_CLOSED' });
    expect(deliveries.map(({ state }) => state)).toEqual(Array(5).fill('acknowledged'));
    merchant.respond = (response) => response.end('success');
    await controls.replayDelivery({ id: Number(deliveries[0]?.id) });
    expect(merchant.received).toEqual(Array(6).fill(deliveries[0]?.fields));
  });
});

describe('notify_url', () => {
  test.each([
    'http://shop.invalid',
    'http://127.0.0.1.invalid',
    'http://localhost@shop.invalid',
    'https://127.0.0.1',
    'shop',
  ])('at %s is undeliverable', async (origin) => {
    const { precreateOrder, merchant, controls, connectedPorts } = await startAlipayFixture();
    await controls.sendBuyerAction('pay', await precreateOrder({ notify_url: `${origin}:${merchant.port}/notify` }));
    await controls.advanceClock(86_400);
    expect(await controls.listDeliveries()).toMatchObject([{ state: 'undeliverable' }]);
    expect(connectedPorts).toEqual([]);
  });

  test.each(['localhost', '[::1]'])(
    'at %s is delivered through the sandbox network, and no redirect is followed',
    async (host) => {
      const { merchant, controls, connectedPorts } = await startWithOrder();
      merchant.respond = (response) => response.writeHead(307, { location: merchant.notifyUrl }).end();
      const deliveries = await controls.sendNotification({ url: `http://${host}:${merchant.port}/` });
      expect(deliveries).toMatchObject([{ state: 'rejected', status: 307 }]);
      expect(connectedPorts).toEqual([merchant.port]);
    },
  );
});
