import { describe, expect, test } from 'vitest';
import { createAlipayAccount, exportKeyAsBase64 } from '../../../../src/services/alipay/account.ts';
import {
  BY_AMOUNT,
  BY_ORDER_NUMBER,
  callApi,
  ORDER,
  PROTOCOLS,
  SPECIAL_SUBJECT,
  startAlipayFixture,
} from '../../../fixtures/alipay.ts';

const otherAccount = await createAlipayAccount();
const SPECIAL_TEXT = '绿茶 + 点心 & 100% "sign"=%2B';

describe.each(PROTOCOLS)('over %s', (protocol) => {
  test('Chinese text and + & % arrive unchanged', async () => {
    const { payOrder, callMethod, refundOrder, controls } = await startAlipayFixture(protocol);
    expect((await payOrder({ body: SPECIAL_TEXT })).result).toBe('ok');
    await refundOrder('1.00', SPECIAL_TEXT);
    expect(
      (await callMethod('fastpay.refund.query', { ...BY_ORDER_NUMBER, out_request_no: SPECIAL_TEXT })).out_request_no,
    ).toBe(SPECIAL_TEXT);
    expect(await controls.listCalls({ method: 'alipay.trade.pay' })).toMatchObject([
      { protocol, params: { body: SPECIAL_TEXT }, signature: 'valid', state: 'answered', code: '10000' },
    ]);
  });

  test('another key or application is rejected, before any fault applies', async () => {
    const { createSdk, controls } = await startAlipayFixture(protocol);
    const faultId = await controls.addFault({ kind: 'hold' });
    const wrongKeySdk = createSdk({ privateKey: exportKeyAsBase64(otherAccount.merchantKeys.privateKey, 'pkcs8') });
    expect((await callApi(wrongKeySdk, protocol, 'precreate', ORDER)).result).toBe('invalid-signature');
    const wrongAppSdk = createSdk({ appId: otherAccount.appId });
    expect((await callApi(wrongAppSdk, protocol, 'precreate', ORDER)).result).toBe('invalid-app-id');
    expect((await controls.listCalls(BY_AMOUNT)).map(({ signature }) => signature)).toEqual(['bad', 'valid']);
    expect(await controls.listTrades()).toEqual([]);
    expect((await controls.getFault(faultId)).applied).toBe(0);
  });

  test('an unknown method is rejected', async () => {
    const { callMethod } = await startAlipayFixture(protocol);
    expect((await callMethod('teleport')).result).toBe('invalid-method');
  });
});

describe('gateway.do', () => {
  const createSignedForm = (fixture: Awaited<ReturnType<typeof startAlipayFixture>>, params: object = {}) =>
    new URLSearchParams(fixture.sdk.sdkExecute('alipay.trade.precreate', { bizContent: ORDER, ...params }));
  const readResponseFields = async (pendingResponse: Promise<Response>) =>
    Object.values((await (await pendingResponse).json()) as object)[0];

  test('accepts Chinese text only if charset is in the URL', async () => {
    const fixture = await startAlipayFixture();
    const form = createSignedForm(fixture, { bizContent: { ...ORDER, subject: SPECIAL_SUBJECT } });
    const postForm = (query: string) =>
      readResponseFields(fetch(`${fixture.url}/gateway.do${query}`, { method: 'POST', body: form }));
    expect(await postForm('')).toMatchObject({
      sub_code: 'isv.invalid-signature',
      sub_msg: expect.stringContaining('charset'),
    });
    form.delete('charset');
    expect((await postForm('?charset=utf-8')).code).toBe('10000');
  });

  test('escapes slashes, and signs the escaped text', async () => {
    const fixture = await startAlipayFixture();
    const body = await (await fetch(`${fixture.url}/gateway.do?${createSignedForm(fixture)}`)).text();
    const { alipay_trade_precreate_response: fields, sign } = JSON.parse(body);
    expect(body).toContain(String.raw`"qr_code":"https:\/\/qr.alipay.com\/`);
    expect(fixture.sdk.rsaCheck(fixture.sdk.getSignStr(body, 'alipay_trade_precreate_response'), sign)).toBe(true);
    expect(fixture.sdk.rsaCheck(JSON.stringify(fields), sign)).toBe(false);
  });

  test('accepts ASCII parameters all in the query, or all in the form', async () => {
    const fixture = await startAlipayFixture();
    const form = createSignedForm(fixture);
    expect((await readResponseFields(fetch(`${fixture.url}/gateway.do?${form}`))).code).toBe('10000');
    expect((await readResponseFields(fetch(`${fixture.url}/gateway.do`, { method: 'POST', body: form }))).code).toBe(
      '10000',
    );
  });

  test.each([
    ['sign', '', 'isv.missing-signature'],
    ['method', '', 'isv.missing-method'],
    ['app_id', '', 'isv.missing-app-id'],
    ['sign_type', 'RSA', 'isv.invalid-signature-type'],
    ['charset', 'GBK', 'isv.invalid-charset'],
    ['timestamp', '1700000000', 'isv.invalid-timestamp'],
    ['biz_content', JSON.stringify({ ...ORDER, total_amount: '0.01' }), 'isv.invalid-signature'],
  ])('rejects %s=%s', async (key, value, subCode) => {
    const fixture = await startAlipayFixture();
    const form = createSignedForm(fixture);
    form.set(key, value);
    expect((await readResponseFields(fetch(`${fixture.url}/gateway.do?${form}`))).sub_code).toBe(subCode);
  });

  test('excludes empty parameters from the signature', async () => {
    const fixture = await startAlipayFixture();
    expect(
      (await readResponseFields(fetch(`${fixture.url}/gateway.do?${createSignedForm(fixture)}&notify_url=`))).code,
    ).toBe('10000');
  });
});

describe('v3', () => {
  test('includes the query and the authorization token in the signature', async () => {
    const { sdk } = await startAlipayFixture();
    const options = { body: ORDER, query: { note: SPECIAL_TEXT }, appAuthToken: 'token' };
    const { data } = await sdk.curl('POST', '/v3/alipay/trade/precreate', options);
    expect(data).toEqual({ ...BY_ORDER_NUMBER, qr_code: expect.any(String) });
  });

  test('returns errors with a status, a code, a message and a signature', async () => {
    const { sdk, url, callMethod } = await startAlipayFixture('v3');
    expect(await callMethod('query')).toEqual({ status: 400, result: 'ACQ.TRADE_NOT_EXIST' });
    const response = await fetch(`${url}/v3/alipay/trade/query`, { method: 'POST', body: '{}' });
    const body = await response.text();
    expect([response.status, JSON.parse(body)]).toEqual([
      401,
      { code: 'missing-signature', message: expect.any(String) },
    ]);
    const [timestamp, nonce, signature] = ['timestamp', 'nonce', 'signature'].map((name) =>
      response.headers.get(`alipay-${name}`),
    );
    expect(sdk.rsaCheck(`${timestamp}\n${nonce}\n${body}\n`, String(signature))).toBe(true);
  });
});
