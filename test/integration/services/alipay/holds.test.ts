import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatYuan, parseYuan } from '../../../../src/services/alipay/money.ts';
import {
  type ApiFields,
  callApi,
  optionalFaultArbitrary,
  PROTOCOLS,
  type Protocol,
  SPECIAL_SUBJECT,
  SPECIAL_TEXT,
  startAlipayFixture,
} from '../../../fixtures/alipay.ts';

const [QUERY_METHOD, UNFREEZE_METHOD, CANCEL_METHOD] = [
  'operation.detail.query',
  'order.unfreeze',
  'operation.cancel',
].map((name) => `alipay.fund.auth.${name}`) as [string, string, string];
const HOLD_IDS = { out_order_no: 'H1', out_request_no: 'F1' };
const BY_DEPOSIT_AMOUNT = { total_amount: '10.00' };

async function startWithHoldClient(protocol?: Protocol) {
  const fixture = await startAlipayFixture(protocol);
  const freezeDeposit = async (fields: ApiFields = {}, action: 'pay' | 'quit' = 'pay') => {
    const deposit = { ...HOLD_IDS, order_title: SPECIAL_TEXT, amount: '10.00', product_code: 'PREAUTH_PAY', ...fields };
    const order_string = fixture.createOrderString('alipay.fund.auth.order.app.freeze', deposit);
    const { result, memo } = await fixture.controls.submitOrderString({ order_string, action });
    return { memo, auth_no: JSON.parse(result || '{}').alipay_fund_auth_order_app_freeze_response?.auth_no };
  };
  const captureAmount = (auth_no: string, out_trade_no: string, total_amount: string, fields: ApiFields = {}) =>
    fixture.callMethod('pay', {
      auth_no,
      out_trade_no,
      total_amount,
      subject: SPECIAL_SUBJECT,
      product_code: 'PREAUTH_PAY',
      ...fields,
    });
  return { ...fixture, freezeDeposit, captureAmount };
}

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('a hold is captured partially, and the remainder is released once', async () => {
    const { freezeDeposit, captureAmount, callMethod, waitForNotifications, controls } =
      await startWithHoldClient(protocol);
    const { auth_no } = await freezeDeposit();
    expect(await waitForNotifications('fund_auth_freeze')).toMatchObject([
      { auth_no, status: 'SUCCESS', amount: '10.00' },
    ]);
    expect((await freezeDeposit()).memo).toContain('FREEZE_ALREADY_SUCCESS');
    expect((await captureAmount(auth_no, 'C1', '10.01')).result).toBe('ACQ.AUTH_AMOUNT_NOT_ENOUGH');
    expect((await captureAmount(auth_no, 'C1', '6.00')).result).toBe('ok');
    expect((await captureAmount(auth_no, 'C1', '6.00')).result).toBe('ACQ.TRADE_HAS_SUCCESS');
    expect((await callMethod(CANCEL_METHOD, { ...HOLD_IDS, remark: SPECIAL_TEXT })).result).toBe('ILLEGAL_STATUS');

    const results = [];
    for (const amount of ['4.01', '4.00', '4.00', '3.00']) {
      results.push(
        (await callMethod(UNFREEZE_METHOD, { auth_no, out_request_no: 'U1', amount, remark: SPECIAL_TEXT })).result,
      );
    }
    expect(results).toEqual(['REQUEST_AMOUNT_EXCEED', 'ok', 'ok', 'UNIQUE_VIOLATION']);
    expect(await waitForNotifications('fund_auth_unfreeze')).toMatchObject([{ amount: '4.00', rest_amount: '0.00' }]);
    expect(await callMethod(QUERY_METHOD, { auth_no, out_request_no: 'U1' })).toMatchObject({
      order_status: 'FINISH',
      order_title: SPECIAL_TEXT,
      remark: SPECIAL_TEXT,
      total_pay_amount: '6.00',
    });
    expect((await controls.getLedger(BY_DEPOSIT_AMOUNT)).hold_entries.map(({ fen }) => fen)).toEqual([
      1000, -600, -400,
    ]);
    expect(await controls.listCalls({ method: 'alipay.fund.auth.order.unfreeze', ...BY_DEPOSIT_AMOUNT })).toHaveLength(
      4,
    );
  });

  test('auth_confirm_mode COMPLETE releases the remainder', async () => {
    const { freezeDeposit, captureAmount, controls } = await startWithHoldClient(protocol);
    const { auth_no } = await freezeDeposit();
    await captureAmount(auth_no, 'C1', '6.00', { auth_confirm_mode: 'COMPLETE' });
    expect(await controls.getLedger()).toMatchObject({ paid_fen: 600, held_fen: 0 });
    expect((await captureAmount(auth_no, 'C2', '1.00')).result).toBe('ACQ.AUTH_NO_ERROR');
  });

  test('cancel releases a frozen hold, closes a waiting one, and blocks a later freeze', async () => {
    const { freezeDeposit, callMethod, waitForNotifications, controls } = await startWithHoldClient(protocol);
    await freezeDeposit();
    await freezeDeposit({ out_order_no: 'H2' }, 'quit');
    for (const [out_order_no, action] of Object.entries({ H1: 'unfreeze', H2: 'close', H3: 'close' })) {
      expect((await callMethod(CANCEL_METHOD, { ...HOLD_IDS, out_order_no, remark: SPECIAL_TEXT })).action).toBe(
        action,
      );
      expect((await freezeDeposit({ out_order_no })).memo).toContain('ORDER_ALREADY_CLOSED');
    }
    expect(await waitForNotifications('fund_auth_operation_cancel')).toContainEqual(
      expect.objectContaining({ action: 'unfreeze' }),
    );
    expect((await controls.getLedger()).held_fen).toBe(0);
  });
});

test('a hold expires without consent, and fake responses and notifications freeze nothing', async () => {
  const { freezeDeposit, callMethod, controls, waitForNotifications } = await startWithHoldClient();
  expect((await callMethod(QUERY_METHOD, HOLD_IDS)).result).toBe('AUTH_ORDER_NOT_EXIST');
  expect((await callMethod(QUERY_METHOD, { out_order_no: 'H1' })).result).toBe('ILLEGAL_ARGUMENT');
  await freezeDeposit({}, 'quit');
  expect((await callMethod(QUERY_METHOD, { ...HOLD_IDS, out_request_no: 'X' })).result).toBe(
    'AUTH_OPERATION_NOT_EXIST',
  );
  await controls.sendNotification({ ...BY_DEPOSIT_AMOUNT, notify_type: 'fund_auth_freeze' });
  expect(await waitForNotifications('fund_auth_freeze')).toMatchObject([{ status: 'SUCCESS' }]);
  await controls.addFault({ kind: 'tamper', effect: false, times: 1, ...BY_DEPOSIT_AMOUNT });
  expect([
    (await callMethod(QUERY_METHOD, HOLD_IDS)).status,
    (await callMethod(QUERY_METHOD, HOLD_IDS)).status,
  ]).toEqual(['SUCCESS', 'INIT']);
  await controls.advanceClock(15 * 60);
  expect(await controls.listHolds(BY_DEPOSIT_AMOUNT)).toMatchObject([
    { order_status: 'CLOSED', total_freeze_amount: '0.00' },
  ]);
  expect(await controls.listCalls(BY_DEPOSIT_AMOUNT)).toHaveLength(6);
});

const stepArbitrary = fc.record({
  protocol: fc.constantFrom(...PROTOCOLS),
  name: fc.constantFrom(
    'pay',
    'pay',
    'pay',
    'pay',
    'refund',
    'refund',
    'cancel',
    UNFREEZE_METHOD,
    UNFREEZE_METHOD,
    CANCEL_METHOD,
  ),
  fen: fc.constantFrom(1, 400, 500, 600, 1000, 1001),
  trade: fc.constantFrom('a', 'a', 'b', 'c'),
  request: fc.constantFrom('F1', 'F1', 'R1', 'R2'),
  auth_confirm_mode: fc.constantFrom(undefined, undefined, 'COMPLETE'),
  fault: optionalFaultArbitrary,
});

test('for any calls and faults, captures do not exceed the hold, and refunds do not exceed captures', async () => {
  const { sdk, controls, freezeDeposit, captureAmount } = await startWithHoldClient();
  let runCount = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.array(stepArbitrary, { minLength: 4, maxLength: 10 }),
      async (isCapturedFirst, steps) => {
        const out_order_no = `H${++runCount}`;
        const { auth_no } = await freezeDeposit({ out_order_no });
        if (isCapturedFirst) await captureAmount(auth_no, `${out_order_no}a`, '6.00');
        await Promise.all(
          steps.map(async ({ protocol, name, fen, trade, request, auth_confirm_mode, fault }) => {
            const [amount, out_trade_no] = [formatYuan(fen), out_order_no + trade];
            const isHoldMethod = name === UNFREEZE_METHOD || name === CANCEL_METHOD;
            if (fault)
              await controls.addFault({ ...fault, out_trade_no: isHoldMethod ? out_order_no : out_trade_no, times: 1 });
            const rent = { total_amount: amount, subject: 'Rent', product_code: 'PREAUTH_PAY', auth_confirm_mode };
            const params = isHoldMethod
              ? { amount, remark: 'Done' }
              : { out_trade_no, ...(name === 'pay' ? rent : { refund_amount: amount }) };
            await callApi(sdk, protocol, name, { auth_no, out_request_no: request, ...params }).catch((error) =>
              expect(error.message).toContain('HttpClient'),
            );
          }),
        );

        const { entries, hold_entries } = await controls.getLedger();
        const tradeEntries = entries.filter(({ out_trade_no }) => out_trade_no.slice(0, -1) === out_order_no);
        const holdEntries = hold_entries.filter((entry) => entry.auth_no === auth_no);
        const balances = new Map<string, number>();
        for (const { out_trade_no, fen } of [...tradeEntries, ...holdEntries]) {
          balances.set(out_trade_no, (balances.get(out_trade_no) ?? 0) + fen);
          expect(balances.get(out_trade_no)).toBeGreaterThanOrEqual(0);
        }
        const capturedFen = tradeEntries.reduce((sum, { fen }) => sum + Math.max(fen, 0), 0);
        const [hold] = await controls.listHolds({ out_trade_no: out_order_no });
        expect(capturedFen).toBeLessThanOrEqual(1000);
        expect([hold?.total_pay_amount, hold?.rest_amount].map((yuan) => parseYuan(String(yuan)))).toEqual([
          capturedFen,
          balances.get(out_order_no),
        ]);
      },
    ),
    { seed: 20_881, numRuns: 40 },
  );
  const { entries, hold_entries } = await controls.getLedger();
  const kinds = new Set([...entries, ...hold_entries].map(({ kind }) => kind));
  expect([...kinds]).toEqual(expect.arrayContaining(['capture', 'release', 'payment', 'refund']));
});

test('an advance for one amount ends the consent timeout and the cancellation window of only those holds', async () => {
  const { freezeDeposit, callMethod, controls } = await startWithHoldClient();
  await freezeDeposit();
  await freezeDeposit({ out_order_no: 'H2' }, 'quit');
  await freezeDeposit({ out_order_no: 'H3', amount: '20.00' });
  await controls.advanceClock(25 * 3600, BY_DEPOSIT_AMOUNT);
  expect((await controls.listHolds()).map((hold) => hold.order_status)).toEqual(['AUTHORIZED', 'CLOSED', 'AUTHORIZED']);
  const cancelHold = (out_order_no: string) => callMethod(CANCEL_METHOD, { ...HOLD_IDS, out_order_no, remark: 'Late' });
  expect([(await cancelHold('H1')).result, (await cancelHold('H3')).result]).toEqual(['ILLEGAL_STATUS', 'ok']);
});

test('a hyphen is invalid in the numbers of a freeze, and valid in that of an unfreeze', async () => {
  const { freezeDeposit, callMethod } = await startWithHoldClient();
  for (const key of ['out_order_no', 'out_request_no']) {
    expect((await freezeDeposit({ [key]: 'H-1' })).memo).toContain(`ILLEGAL_ARGUMENT: ${key}`);
  }
  const { auth_no } = await freezeDeposit();
  const operationIds = { auth_no, out_request_no: 'U-1' };
  await callMethod(UNFREEZE_METHOD, { ...operationIds, amount: '1.00', remark: 'Returned' });
  expect(await callMethod(QUERY_METHOD, operationIds)).toMatchObject({ status: 'SUCCESS', rest_amount: '9.00' });
});

test('the product_code PRE_AUTH_ONLINE captures a hold', async () => {
  const { freezeDeposit, captureAmount, controls } = await startWithHoldClient();
  await captureAmount((await freezeDeposit()).auth_no, 'C1', '4.00', { product_code: 'PRE_AUTH_ONLINE' });
  expect(await controls.getLedger()).toMatchObject({ paid_fen: 400, held_fen: 600 });
});

test('after a lost freeze, its amount selects the calls about its order number', async () => {
  const { freezeDeposit, callMethod, controls } = await startWithHoldClient();
  await controls.addFault({ kind: 'lose-request', times: 1 });
  await freezeDeposit();
  await controls.addFault({ kind: 'refuse', sub_code: 'SELECTED', ...BY_DEPOSIT_AMOUNT });
  expect((await callMethod(QUERY_METHOD, HOLD_IDS)).result).toBe('SELECTED');
  expect(await controls.listCalls(BY_DEPOSIT_AMOUNT)).toHaveLength(2);
  expect(await controls.listHolds()).toEqual([]);
});
