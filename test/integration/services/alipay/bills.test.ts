import { sign } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  type AlipayFixture,
  type ApiFields,
  BY_AMOUNT,
  PROTOCOLS,
  SPECIAL_TEXT,
  startAlipayFixture,
} from '../../../fixtures/alipay.ts';

const [VERIFY_METHOD, CONFIRM_METHOD] = ['alipay.aipay.agent.payment.verify', 'alipay.aipay.agent.fulfillment.confirm'];
const resource_id = `/recipes/${SPECIAL_TEXT}`;

/** Creates a signed bill. `changes` are applied after signing. */
function createBill({ env, sdk }: AlipayFixture, changes: ApiFields = {}) {
  const seller_id = env.ALIPAY_SELLER_ID;
  const pay_before = new Date(Date.now() + 1_800_000).toISOString();
  const protocol = { amount: '12.30', currency: 'CNY', out_trade_no: 'A1', pay_before, resource_id };
  const method = { goods_name: SPECIAL_TEXT, seller_id, service_id: 'recipes' };
  const pairs = Object.entries({ ...protocol, ...method }).map((pair) => pair.join('='));
  const seller_signature = sign('sha256', Buffer.from(pairs.sort().join('&')), sdk.config.privateKey).toString(
    'base64',
  );
  const header = {
    protocol: { ...protocol, seller_signature, seller_sign_type: 'RSA2', seller_unique_id: seller_id, ...changes },
    method: { ...method, seller_name: '菜谱', seller_app_id: env.ALIPAY_APP_ID, seller_unique_id_key: 'seller_id' },
  };
  return { payment_needed: Buffer.from(JSON.stringify(header)).toString('base64url') };
}

async function payBillAndParseProof(fixture: AlipayFixture): Promise<ApiFields> {
  const { payment_proof } = await fixture.controls.payBill(createBill(fixture));
  const { protocol, method } = JSON.parse(Buffer.from(String(payment_proof), 'base64url').toString());
  return { ...protocol, ...method };
}

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('a bill is paid once, verified and fulfilled', async () => {
    const fixture = await startAlipayFixture(protocol);
    const { callMethod, controls } = fixture;
    const proof = await payBillAndParseProof(fixture);
    expect(await callMethod(VERIFY_METHOD, proof)).toMatchObject({
      active: true,
      amount: '12.30',
      out_trade_no: 'A1',
      resource_id,
    });
    for (const forgedFields of [{ payment_proof: 'x' }, { trade_no: '1' }, { client_session: 'x' }]) {
      expect((await callMethod(VERIFY_METHOD, { ...proof, ...forgedFields })).active).toBe(false);
    }
    await controls.addFault({ kind: 'unknown', effect: false, times: 1, ...BY_AMOUNT });
    const results = [];
    for (const trade_no of [proof.trade_no, proof.trade_no, proof.trade_no, '1'])
      results.push((await callMethod(CONFIRM_METHOD, { trade_no })).result);
    expect(results).toEqual(['unknow-error', 'ok', 'ok', 'TRADE_NOT_EXIST']);
    expect(await controls.listTrades()).toMatchObject([{ subject: SPECIAL_TEXT, fulfilled_at: expect.any(String) }]);
    expect((await controls.payBill(createBill(fixture))).message).toContain('ACQ.TRADE_HAS_SUCCESS');
    expect((await controls.getLedger()).paid_fen).toBe(1230);
  });
});

test.each(['expiry', 'refund'])('a proof becomes inactive after %s', async (cause) => {
  const fixture = await startAlipayFixture();
  const proof = await payBillAndParseProof(fixture);
  await (cause === 'expiry' ? fixture.controls.advanceClock(1800) : fixture.refundOrder('12.30'));
  expect((await fixture.callMethod(VERIFY_METHOD, proof)).active).toBe(false);
});

test('an invalid bill is not paid', async () => {
  const fixture = await startAlipayFixture();
  const getFailureReason = async (changes: ApiFields) =>
    (await fixture.controls.payBill(createBill(fixture, changes))).reason;
  expect(await getFailureReason({ amount: '0.01' })).toBe('bad-signature');
  expect(await getFailureReason({ seller_unique_id: '1' })).toBe('wrong-seller');
  expect(await getFailureReason({ currency: 'USD' })).toBe('malformed');
  expect((await fixture.controls.payBill({ payment_needed: '{}' })).reason).toBe('malformed');
  await fixture.controls.advanceClock(3600);
  expect(await getFailureReason({})).toBe('expired');
  expect((await fixture.controls.getLedger()).entries).toEqual([]);
});

test("an advance for the bill's amount expires its proof", async () => {
  const fixture = await startAlipayFixture();
  const proof = await payBillAndParseProof(fixture);
  await fixture.controls.advanceClock(1800, { total_amount: '0.01' });
  expect((await fixture.callMethod(VERIFY_METHOD, proof)).active).toBe(true);
  await fixture.controls.advanceClock(1800, BY_AMOUNT);
  expect((await fixture.callMethod(VERIFY_METHOD, proof)).active).toBe(false);
});
