import { describe, expect, test } from 'vitest';
import type { FaultRequest } from '../../../../src/services/alipay/controls-schema.ts';
import { BY_AMOUNT, ORDER, PROTOCOLS, SPECIAL_SUBJECT, startAlipayFixture } from '../../../fixtures/alipay.ts';

const method = 'alipay.trade.app.pay';
const RESPONSE_KEY = 'alipay_trade_app_pay_response';
const APP_ORDER = { ...ORDER, subject: SPECIAL_SUBJECT, product_code: 'QUICK_MSECURITY_PAY' };

test('an order string is paid once, with a signed result and a notification', async () => {
  const { sdk, controls, createOrderString, waitForNotifications, callMethod, refundOrder } =
    await startAlipayFixture();
  const order_string = createOrderString(method, APP_ORDER);
  expect(await controls.submitOrderString({ order_string, action: 'quit' })).toMatchObject({
    resultStatus: '6001',
    result: '',
  });
  expect((await callMethod('query')).trade_status).toBe('WAIT_BUYER_PAY');

  const { resultStatus, result } = await controls.submitOrderString({ order_string });
  expect([resultStatus, JSON.parse(result)]).toMatchObject(['9000', { [RESPONSE_KEY]: BY_AMOUNT, sign_type: 'RSA2' }]);
  expect(() => sdk.checkResponseSign(result, RESPONSE_KEY, JSON.parse(result).sign, '')).not.toThrow();
  expect(await waitForNotifications('trade_status_sync')).toMatchObject([
    { subject: SPECIAL_SUBJECT, trade_status: 'TRADE_SUCCESS' },
  ]);

  expect((await controls.submitOrderString({ order_string })).memo).toContain('ACQ.TRADE_HAS_SUCCESS');
  expect((await refundOrder('2.30', 'R1')).fund_change).toBe('Y');
  expect((await controls.getLedger()).net_fen).toBe(1000);
  expect(await controls.listCalls({ method, ...BY_AMOUNT })).toMatchObject(Array(3).fill({ protocol: 'app' }));
});

test('the app rejects a modified, invalid or expired order, and gateway.do rejects the app method', async () => {
  const { controls, createOrderString, callMethod } = await startAlipayFixture();
  const getMemo = async (order_string: string) => (await controls.submitOrderString({ order_string })).memo;
  expect(await getMemo(createOrderString(method, APP_ORDER).replace('12.30', '0.01'))).toContain('invalid-signature');
  expect(await getMemo(createOrderString(method, { ...ORDER, product_code: 'JSAPI_PAY' }))).toContain('product_code');
  expect(await getMemo(createOrderString('alipay.trade.query', ORDER))).toContain('invalid-method');
  expect((await callMethod('app.pay', APP_ORDER)).result).toBe('invalid-method');

  const order_string = createOrderString(method, { ...APP_ORDER, timeout_express: '5m' });
  await controls.submitOrderString({ order_string, action: 'quit' });
  await controls.advanceClock(300);
  expect(await getMemo(order_string)).toContain('ACQ.TRADE_HAS_CLOSE');
  expect((await controls.getLedger()).entries).toEqual([]);
});

test.each<[FaultRequest, string, number]>([
  [{ kind: 'unknown', effect: true }, '8000', 1230],
  [{ kind: 'lose-reply' }, '6004', 1230],
  [{ kind: 'lose-request' }, '6004', 0],
  [{ kind: 'tamper', effect: false }, '9000', 0],
])('the fault %j results in the app status %s', async (fault, status, fen) => {
  const { controls, createOrderString } = await startAlipayFixture();
  await controls.addFault({ ...fault, method, ...BY_AMOUNT });
  const { resultStatus } = await controls.submitOrderString({ order_string: createOrderString(method, APP_ORDER) });
  expect([resultStatus, (await controls.getLedger()).paid_fen]).toEqual([status, fen]);
});

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('a mini program pays a created trade', async () => {
    const { callMethod, controls, env, merchant, waitForNotifications } = await startAlipayFixture(protocol);
    const buyer_id = '2088000000000001';
    const fields = { ...APP_ORDER, product_code: 'JSAPI_PAY', op_app_id: env.ALIPAY_APP_ID, buyer_id };
    for (const invalidFields of [
      { op_app_id: '1' },
      { buyer_id: '' },
      { op_app_id: '' },
      { product_code: 'QUICK_WAP_WAY' },
    ]) {
      expect((await callMethod('create', { ...fields, ...invalidFields })).result).toBe('ACQ.INVALID_PARAMETER');
    }
    const tradeNO = String((await callMethod('create', { ...fields, notify_url: merchant.notifyUrl })).trade_no);
    expect((await callMethod('create', fields)).trade_no).toBe(tradeNO);
    expect((await callMethod('create', { ...fields, buyer_id: '2088000000000002' })).result).toBe(
      'ACQ.TRADE_BUYER_NOT_MATCH',
    );

    const resultCodes = [];
    for (const action of ['quit', 'pay', 'pay'] as const)
      resultCodes.push((await controls.payInMiniProgram({ tradeNO, action })).resultCode);
    expect(resultCodes).toEqual(['6001', '9000', '4000']);
    expect(await waitForNotifications('trade_status_sync')).toMatchObject([{ subject: SPECIAL_SUBJECT, buyer_id }]);
    expect(await callMethod('query')).toMatchObject({ trade_status: 'TRADE_SUCCESS', buyer_user_id: buyer_id });
  });

  test.each(['pay', 'precreate'] as const)(
    'a face-to-face order created by %s is paid and refunded, with special characters',
    async (name) => {
      const { payOrder, precreateOrder, controls, merchant, waitForNotifications, refundOrder } =
        await startAlipayFixture(protocol);
      const fields = { subject: SPECIAL_SUBJECT, notify_url: merchant.notifyUrl };
      await (name === 'pay' ? payOrder(fields) : controls.sendBuyerAction('pay', await precreateOrder(fields)));
      expect(await waitForNotifications('trade_status_sync')).toMatchObject([{ subject: SPECIAL_SUBJECT }]);
      expect((await refundOrder('12.30')).fund_change).toBe('Y');
    },
  );
});

test.each([undefined, 'CYCLE_PAY_AUTH'])('the app accepts the product_code %s', async (product_code) => {
  const { controls, createOrderString } = await startAlipayFixture();
  const order_string = createOrderString(method, { ...ORDER, product_code });
  expect((await controls.submitOrderString({ order_string })).resultStatus).toBe('9000');
});

test('trade.create needs neither product_code nor op_app_id', async () => {
  const { callMethod, controls } = await startAlipayFixture();
  const { trade_no } = await callMethod('create', { ...ORDER, buyer_id: '2088000000000001' });
  expect((await controls.payInMiniProgram({ tradeNO: String(trade_no) })).resultCode).toBe('9000');
});

test("the app's result keeps the signed bytes of the response", async () => {
  const { controls, createOrderString, sdk } = await startAlipayFixture();
  await controls.addFault({ kind: 'tamper', fields: { msg: 'a/b' } });
  const { result } = await controls.submitOrderString({ order_string: createOrderString(method, ORDER) });
  const signedText = sdk.getSignStr(result, 'alipay_trade_app_pay_response');
  expect(signedText).toContain(String.raw`a\/b`);
  expect(sdk.rsaCheck(signedText, JSON.parse(result).sign)).toBe(true);
});
