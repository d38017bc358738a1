import { describe, expect, test } from 'vitest';
import {
  BY_AMOUNT,
  BY_ORDER_NUMBER,
  ORDER,
  PROTOCOLS,
  startAlipayFixture,
  waitUntil,
} from '../../../fixtures/alipay.ts';

const PAY_FAULT_TARGET = { method: 'alipay.trade.pay', ...BY_AMOUNT } as const;
const SIGNATURE_ERROR = /验签失败|"signature" argument/;

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('a fault applies only to its amount and methods, at most `times` times', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const { trade_no } = await payOrder();
    await payOrder({ out_trade_no: 'A2', total_amount: '5.00' });
    const method = ['alipay.trade.query' as const, 'alipay.trade.close' as const];
    const id = await controls.addFault({ kind: 'refuse', sub_code: 'ACQ.X', method, total_amount: '12.3', times: 2 });
    expect((await callMethod('query', { out_trade_no: 'A2' })).result).toBe('ok');
    expect((await payOrder()).result).toBe('ACQ.TRADE_HAS_SUCCESS');
    expect((await callMethod('query', { trade_no })).result).toBe('ACQ.X');
    expect((await callMethod('close')).result).toBe('ACQ.X');
    expect((await callMethod('query')).result).toBe('ok');
    expect(await controls.listFaults(BY_AMOUNT)).toMatchObject([{ id, applied: 2 }]);
  });

  test('faults apply in order, and one without `times` applies until it is removed', async () => {
    const { payOrder, controls } = await startAlipayFixture(protocol);
    await controls.addFault({ kind: 'refuse', sub_code: 'ACQ.FIRST', times: 1 });
    const id = await controls.addFault({ kind: 'refuse', sub_code: 'ACQ.SECOND', ...BY_ORDER_NUMBER });
    for (const result of ['ACQ.FIRST', 'ACQ.SECOND', 'ACQ.SECOND']) expect((await payOrder()).result).toBe(result);
    await controls.removeFault(id);
    expect((await payOrder()).result).toBe('ok');
  });

  test('a delay ends after its duration, or when it is released', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    await controls.addFault({ kind: 'delay', ms: 1, ...PAY_FAULT_TARGET });
    expect((await payOrder()).result).toBe('ok');
    const id = await controls.addFault({ kind: 'delay', ms: 120_000, method: 'alipay.trade.query' });
    const pendingQuery = callMethod('query');
    await waitUntil(() => controls.getFault(id)).toMatchObject({ holding: 1 });
    await controls.releaseFault(id);
    expect((await pendingQuery).result).toBe('ok');
    expect(await controls.listCalls()).toMatchObject([{ faults: [{ kind: 'delay' }] }, { faults: [{ id }] }]);
  });

  test('a cancellation blocks a payment that is paused before its effect', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const id = await controls.addFault({ kind: 'hold', ...PAY_FAULT_TARGET });
    const pendingPayment = payOrder();
    await waitUntil(() => controls.listCalls(BY_AMOUNT)).toMatchObject([{ state: 'held', ...BY_ORDER_NUMBER }]);
    await callMethod('cancel');
    expect(await controls.releaseFault(id)).toEqual({ released: 1 });
    expect((await pendingPayment).result).toBe('ACQ.TRADE_HAS_CLOSE');
  });

  test('a payment has taken effect while its response is paused, and another fault still applies to the response', async () => {
    const { payOrder, controls } = await startAlipayFixture(protocol);
    const id = await controls.addFault({ kind: 'hold', when: 'after', ...PAY_FAULT_TARGET });
    await controls.addFault({ kind: 'unknown', effect: true, ...PAY_FAULT_TARGET });
    const pendingPayment = payOrder();
    await waitUntil(() => controls.listCalls()).toMatchObject([{ state: 'held' }]);
    expect((await controls.getLedger()).net_fen).toBe(1230);
    await controls.removeFault(id);
    expect((await pendingPayment).result).toBe('unknow-error');
  });

  test.each([
    ['lose-request', 0, 'ACQ.TRADE_NOT_EXIST'],
    ['lose-reply', 1230, 'ok'],
  ] as const)('%s drops the connection, and the amount is recorded', async (kind, fen, result) => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    await controls.addFault({ kind, ...PAY_FAULT_TARGET });
    await expect(payOrder()).rejects.toThrow('HttpClient Request error');
    expect((await controls.getLedger()).net_fen).toBe(fen);
    expect((await callMethod('query')).result).toBe(result);
    // The SDK retries a request once when its connection drops.
    expect((await controls.listCalls(BY_AMOUNT)).map(({ state }) => state)).toEqual(['dropped', 'dropped', 'answered']);
  });

  test.each([
    ['20000', true, 'unknow-error', 500],
    ['20000', false, 'unknow-error', 500],
    ['40004', true, 'ACQ.SYSTEM_ERROR', 400],
    ['40004', false, 'ACQ.SYSTEM_ERROR', 400],
  ] as const)('reports an unknown outcome with code %s and effect %s', async (code, effect, result, status) => {
    const { payOrder, controls } = await startAlipayFixture(protocol);
    await controls.addFault({ kind: 'unknown', code, effect, ...PAY_FAULT_TARGET });
    expect(await payOrder()).toMatchObject(protocol === 'v3' ? { result, status } : { result, code });
    expect((await controls.getLedger()).net_fen).toBe(effect ? 1230 : 0);
  });

  test.each(['bad', 'missing', 'altered'] as const)(
    'the SDK rejects a forged success whose signature is %s',
    async (signature) => {
      const { payOrder, controls } = await startAlipayFixture(protocol);
      await controls.addFault({
        kind: 'tamper',
        effect: false,
        signature,
        fields: { point_amount: '1.00' },
        ...PAY_FAULT_TARGET,
      });
      await expect(payOrder()).rejects.toThrow(SIGNATURE_ERROR);
      expect(await controls.listCalls()).toMatchObject([{ code: '10000', reply: BY_AMOUNT }]);
      expect((await controls.getLedger()).entries).toEqual([]);
    },
  );

  test('a fake success can have a valid signature and another amount, and creates no trade', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const fields = { total_amount: '0.01' };
    const id = await controls.addFault({
      kind: 'tamper',
      effect: false,
      fields,
      omit: ['receipt_amount'],
      ...BY_AMOUNT,
    });
    const payResponse = await payOrder();
    expect(payResponse).toMatchObject({ result: 'ok', ...fields });
    expect(payResponse).not.toHaveProperty('receipt_amount');
    expect(await callMethod('query', { trade_no: payResponse.trade_no })).toMatchObject({
      trade_status: 'TRADE_SUCCESS',
      ...fields,
    });
    await controls.removeFault(id);
    expect((await callMethod('query')).result).toBe('ACQ.TRADE_NOT_EXIST');
  });

  test('every method can fake a success', async () => {
    const { callMethod, controls } = await startAlipayFixture(protocol);
    await controls.addFault({ kind: 'tamper', effect: false });
    const params = { ...ORDER, scene: 'bar_code', auth_code: '1', refund_amount: '1', out_request_no: 'R1' };
    for (const name of ['precreate', 'pay', 'query', 'close', 'cancel', 'refund', 'fastpay.refund.query']) {
      expect((await callMethod(name, params)).result, name).toBe('ok');
    }
    expect(await controls.listTrades()).toEqual([]);
  });

  test.each([true, false])(
    'fund_change=N with effect %s, and the refund query reports the actual state',
    async (effect) => {
      const { payOrder, refundOrder, callMethod, controls } = await startAlipayFixture(protocol);
      await payOrder();
      const fields = { fund_change: 'N' };
      await controls.addFault({ kind: 'tamper', method: 'alipay.trade.refund', effect, fields, ...BY_AMOUNT });
      expect(await refundOrder('2.00', 'R1')).toMatchObject({ result: 'ok', ...fields });
      const { refund_status } = await callMethod('fastpay.refund.query', { ...BY_ORDER_NUMBER, out_request_no: 'R1' });
      expect(refund_status).toBe(effect ? 'REFUND_SUCCESS' : undefined);
      expect((await controls.getLedger()).refunded_fen).toBe(effect ? 200 : 0);
    },
  );
});

test('a cancellation with an unknown outcome sets retry_flag', async () => {
  const { callMethod, controls } = await startAlipayFixture();
  await controls.addFault({ kind: 'unknown', effect: false });
  expect((await callMethod('cancel')).retry_flag).toBe('Y');
});

test('a paused call takes effect even if its client has disconnected', async () => {
  const { sdk, url, controls } = await startAlipayFixture();
  const id = await controls.addFault({ kind: 'hold' });
  const abortController = new AbortController();
  const query = sdk.sdkExecute('alipay.trade.precreate', { bizContent: ORDER });
  const pendingRequest = fetch(`${url}/gateway.do?${query}`, { signal: abortController.signal });
  await waitUntil(() => controls.getFault(id)).toMatchObject({ holding: 1 });
  abortController.abort();
  await expect(pendingRequest).rejects.toThrow();
  await controls.releaseFault(id);
  expect(await controls.listTrades()).toHaveLength(1);
});

test('a query that preceded its order is selected by amount', async () => {
  const { payOrder, callMethod, controls } = await startAlipayFixture();
  await callMethod('query');
  await payOrder();
  expect(await controls.listCalls({ ...BY_AMOUNT, method: 'alipay.trade.query' })).toHaveLength(1);
});

test('an order is selected by the amount of the request that took effect, also for earlier queries', async () => {
  const { payOrder, callMethod, controls } = await startAlipayFixture();
  await callMethod('query');
  await payOrder({ total_amount: '1.00', auth_code: 'unknown' });
  await payOrder();
  expect(await controls.listTrades({ total_amount: '1.00' })).toEqual([]);
  expect(await controls.listTrades(BY_AMOUNT)).toHaveLength(1);
  expect((await controls.listCalls(BY_AMOUNT)).map(({ id }) => id)).toEqual([1, 3]);
});

test('a call with a late effect gets code 20000 at once, and takes effect when the fault is released', async () => {
  const { payOrder, controls } = await startAlipayFixture();
  const id = await controls.addFault({ kind: 'unknown', effect: 'late' });
  await payOrder();
  expect(await controls.listCalls()).toMatchObject([{ code: '20000' }]);
  expect((await controls.getLedger()).entries).toEqual([]);
  await controls.releaseFault(id);
  expect((await controls.getLedger()).entries).toMatchObject([{ kind: 'payment' }]);
});
