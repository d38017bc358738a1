import { describe, expect, test } from 'vitest';
import { DAY_MS, formatBeijingDate } from '../../../../src/services/alipay/time.ts';
import {
  type ApiFields,
  BY_AMOUNT,
  ORDER,
  PROTOCOLS,
  type Protocol,
  SPECIAL_SUBJECT,
  SPECIAL_TEXT,
  startAlipayFixture,
} from '../../../fixtures/alipay.ts';

const [QUERY_METHOD, UNSIGN_METHOD] = ['alipay.user.agreement.query', 'alipay.user.agreement.unsign'];
const AGREEMENT_IDS = {
  personal_product_code: 'CYCLE_PAY_AUTH_P',
  sign_scene: 'INDUSTRY|SAAS',
  external_agreement_no: 'E1',
};
const PERIOD_SECONDS = 30 * 86_400;

async function startWithAgreement(protocol?: Protocol, rule: ApiFields = {}, sign_agreement = true) {
  const fixture = await startAlipayFixture(protocol);
  const execute_time = formatBeijingDate(Date.now() + 30 * DAY_MS);
  const order_string = fixture.createOrderString('alipay.trade.app.pay', {
    ...ORDER,
    product_code: 'QUICK_MSECURITY_PAY',
    agreement_sign_params: {
      ...AGREEMENT_IDS,
      external_logon_id: SPECIAL_TEXT,
      access_params: { channel: 'ALIPAYAPP' },
      period_rule_params: { period_type: 'DAY', period: 30, execute_time, single_amount: '10.00', ...rule },
    },
  });
  const { resultStatus } = await fixture.controls.submitOrderString({ order_string, sign_agreement });
  const agreement_no = String((await fixture.controls.listAgreements(BY_AMOUNT))[0]?.agreement_no);
  const deductAmount = async (out_trade_no: string, total_amount = '10.00') => {
    const fields = {
      subject: SPECIAL_SUBJECT,
      product_code: 'GENERAL_WITHHOLDING',
      agreement_params: { agreement_no },
    };
    return (await fixture.callMethod('pay', { out_trade_no, total_amount, ...fields })).result;
  };
  return { ...fixture, resultStatus, agreement_no, execute_time, deductAmount };
}

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('an agreement is charged once per period, within its limit, until it is unsigned', async () => {
    const { callMethod, controls, waitForNotifications, agreement_no, execute_time, deductAmount } =
      await startWithAgreement(protocol);
    expect(await waitForNotifications('dut_user_sign')).toMatchObject([
      { agreement_no, external_logon_id: SPECIAL_TEXT },
    ]);
    expect(await callMethod(QUERY_METHOD, AGREEMENT_IDS)).toMatchObject({
      agreement_no,
      status: 'NORMAL',
      next_deduct_time: execute_time,
    });
    expect(await deductAmount('D1')).toBe('ACQ.CYCLE_PAY_DATE_NOT_MATCH');
    await controls.advanceClock(PERIOD_SECONDS);
    expect([
      await deductAmount('D1', '10.01'),
      await deductAmount('D1'),
      await deductAmount('D1'),
      await deductAmount('D2'),
    ]).toEqual(['ACQ.CYCLE_PAY_SINGLE_FEE_EXCEED', 'ok', 'ACQ.TRADE_HAS_SUCCESS', 'ACQ.CYCLE_PAY_DATE_NOT_MATCH']);
    await controls.advanceClock(PERIOD_SECONDS);
    expect((await callMethod(UNSIGN_METHOD, { agreement_no })).result).toBe('ok');
    expect(await waitForNotifications('dut_user_unsign')).toMatchObject([{ agreement_no, status: 'UNSIGN' }]);
    expect(await deductAmount('D2')).toBe('ACQ.AGREEMENT_NOT_EXIST');
    expect((await callMethod(QUERY_METHOD, { agreement_no })).result).toBe('USER_AGREEMENT_NOT_EXIST');
    expect((await controls.getLedger()).paid_fen).toBe(2230);
    expect(await controls.listCalls({ method: 'alipay.user.agreement.query', ...BY_AMOUNT })).toHaveLength(2);
  });
});

test.each([
  [{ total_payments: 1 }, 'ACQ.CYCLE_PAY_TOTAL_TIMES_EXCEED'],
  [{ total_amount: '19.99' }, 'ACQ.CYCLE_PAY_TOTAL_FEE_EXCEED'],
  [{ total_amount: '20.00', total_payments: 2 }, 'ok'],
])('with %j the second deduction is %s', async (rule, result) => {
  const { controls, deductAmount } = await startWithAgreement('gateway.do', rule);
  await controls.advanceClock(PERIOD_SECONDS);
  await deductAmount('D1');
  await controls.advanceClock(PERIOD_SECONDS);
  expect(await deductAmount('D2')).toBe(result);
});

test('a pending deduction reserves its period until it is closed or paid, and the buyer can unsign', async () => {
  const { controls, deductAmount, agreement_no, waitForNotifications } = await startWithAgreement();
  await controls.advanceClock(PERIOD_SECONDS);
  await controls.configureDeductions({ agreement_no, behaviour: 'insufficient-balance' });
  expect(await deductAmount('D1')).toBe('ACQ.BUYER_BALANCE_NOT_ENOUGH');
  await controls.configureDeductions({ agreement_no, behaviour: 'wait' });
  expect([await deductAmount('D1'), await deductAmount('D1'), await deductAmount('D2')]).toEqual([
    '10003',
    '10003',
    'ACQ.CYCLE_PAY_DATE_NOT_MATCH',
  ]);
  await controls.sendBuyerAction('settle', { out_trade_no: 'D1', action: 'quit' });
  expect(await deductAmount('D2')).toBe('10003');
  await controls.advanceClock(3 * 3600);
  expect(await deductAmount('D3')).toBe('10003');
  expect((await controls.sendBuyerAction('settle', { out_trade_no: 'D3' })).trade?.trade_status).toBe('TRADE_SUCCESS');
  expect((await controls.unsignAgreement({ agreement_no })).agreement?.status).toBe('UNSIGN');
  expect(await waitForNotifications('dut_user_unsign')).toHaveLength(1);
});

test('v3 also accepts the query as a GET', async () => {
  const { sdk, agreement_no } = await startWithAgreement();
  const { data } = await sdk.curl('GET', '/v3/alipay/user/agreement/query', { query: AGREEMENT_IDS });
  expect(data).toMatchObject({ agreement_no });
});

test.each([
  [{ period: 6 }, true, '4000'],
  [{ period_type: 'MONTH', execute_time: '2030-01-29' }, true, '4000'],
  [{}, false, '9000'],
])('with %j and consent %s no agreement is signed', async (rule, hasConsent, status) => {
  const { resultStatus, controls } = await startWithAgreement('gateway.do', rule, hasConsent);
  expect([resultStatus, await controls.listAgreements()]).toEqual([status, []]);
});

test('the product_code CYCLE_PAY_AUTH makes a deduction', async () => {
  const { callMethod, controls, agreement_no } = await startWithAgreement();
  await controls.advanceClock(PERIOD_SECONDS);
  const order = { out_trade_no: 'D1', total_amount: '10.00', subject: 'Plan' };
  await callMethod('pay', { ...order, product_code: 'CYCLE_PAY_AUTH', agreement_params: { agreement_no } });
  expect(await controls.listAgreements()).toMatchObject([{ deductions: [{ paid_amount: '10.00' }] }]);
});

test.each(['E-1', 'E_1', 'E'.repeat(33)])('the external_agreement_no %s is invalid', async (external_agreement_no) => {
  const { controls, createOrderString } = await startAlipayFixture();
  const agreement_sign_params = { ...AGREEMENT_IDS, external_agreement_no };
  const order_string = createOrderString('alipay.trade.app.pay', { ...ORDER, agreement_sign_params });
  expect((await controls.submitOrderString({ order_string })).memo).toContain('external_agreement_no');
});
