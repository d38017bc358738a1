import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { type ApiFields, BY_AMOUNT, ORDER, SPECIAL_SUBJECT, startAlipayFixture } from '../../../fixtures/alipay.ts';

// No test follows a redirect to these URLs.
const return_url = 'http://127.0.0.1/done';
const quit_url = 'http://127.0.0.1/退出';
const subject = `${SPECIAL_SUBJECT} <script>"x"<script>`;
const parseQuery = (url: string | null | undefined) => Object.fromEntries(new URL(String(url)).searchParams);
const postForm = (url: string, fields: Record<string, string>) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(fields), redirect: 'manual' });

describe.each([
  ['alipay.trade.page.pay', 'FAST_INSTANT_TRADE_PAY'],
  ['alipay.trade.wap.pay', 'QUICK_WAP_WAY'],
] as const)('%s', (method, product_code) => {
  async function startWithSigner() {
    const fixture = await startAlipayFixture();
    const signRequest = (httpMethod: 'GET' | 'POST', fields: ApiFields = {}) =>
      fixture.sdk.pageExecute(method, httpMethod, {
        bizContent: { ...ORDER, subject, product_code, quit_url, ...fields },
        return_url,
        notify_url: fixture.merchant.notifyUrl,
      });
    return { ...fixture, signRequest };
  }

  test('the page escapes the order, redirects on quit, and pays only once', async () => {
    const { signRequest, sdk, waitForNotifications, controls, callMethod } = await startWithSigner();
    const page = await fetch(signRequest('GET'));
    const html = parse(await page.text());
    expect([html.querySelector('#subject')?.text, html.querySelector('script')]).toEqual([subject, null]);

    expect((await postForm(page.url, { action: 'quit' })).headers.get('location')).toBe(encodeURI(quit_url));
    expect((await callMethod('query')).trade_status).toBe('WAIT_BUYER_PAY');
    for (const paymentResponse of await Promise.all([1, 2].map(() => postForm(page.url, { action: 'pay' })))) {
      const query = parseQuery(paymentResponse.headers.get('location'));
      expect(query).toMatchObject({ ...BY_AMOUNT, method: `${method}.return` });
      expect(sdk.checkNotifySignV2(query)).toBe(true);
    }
    expect(await waitForNotifications('trade_status_sync')).toMatchObject([{ subject }]);
    expect((await controls.getLedger()).paid_fen).toBe(1230);
    expect((await callMethod('close')).result).toBe('ACQ.TRADE_STATUS_ERROR');
  });

  test('the control API pays a POST form, and can forge the signature of the return URL', async () => {
    const { signRequest, sdk, controls, merchant } = await startWithSigner();
    const form = parse(signRequest('POST', { subject: SPECIAL_SUBJECT }));
    const fields = form.querySelectorAll('input').map(({ attributes }) => [attributes.name, attributes.value]);
    const url = String(form.querySelector('form')?.getAttribute('action'));
    const body = new URLSearchParams(Object.fromEntries(fields)).toString();
    const result = await controls.submitCashier({ url, body, signature: 'bad', notification: 'lose' });
    expect(result).toMatchObject({ ok: true, trade: { subject: SPECIAL_SUBJECT, trade_status: 'TRADE_SUCCESS' } });
    expect([sdk.checkNotifySignV2(parseQuery(result.redirect_url)), merchant.received]).toEqual([false, []]);
  });

  test('product_code is optional only for wap.pay', async () => {
    const { signRequest, controls } = await startWithSigner();
    const { ok } = await controls.submitCashier({ url: signRequest('GET', { product_code: undefined }) });
    expect(ok).toBe(method === 'alipay.trade.wap.pay');
  });

  test('a form with Chinese text is rejected unless charset is in its URL', async () => {
    const { signRequest, controls, env } = await startWithSigner();
    const request = { url: String(env.ALIPAY_GATEWAY), body: new URL(signRequest('GET')).search.slice(1) };
    expect((await controls.submitCashier(request)).message).toContain('isv.invalid-signature');
    expect((await controls.submitCashier({ ...request, url: `${request.url}?charset=utf-8` })).ok).toBe(true);
  });

  test('an order that is invalid, rejected by a fault or expired cannot be paid', async () => {
    const { signRequest, controls, url } = await startWithSigner();
    const getErrorMessage = async (pageUrl: string) => (await controls.submitCashier({ url: pageUrl })).message;
    expect(await getErrorMessage(signRequest('GET').replace('12.30', '0.01'))).toContain('invalid-signature');
    expect(await getErrorMessage(signRequest('GET', { quit_url: 'javascript:alert(1)' }))).toContain('quit_url');
    expect(await getErrorMessage(signRequest('GET', { product_code: 'JSAPI_PAY' }))).toContain('product_code');
    expect((await fetch(`${url}/cashier/1`)).status).toBe(404);

    await controls.addFault({ kind: 'refuse', sub_code: '<b>', method, times: 1 });
    const errorResponse = await fetch(signRequest('GET'));
    expect([errorResponse.status, await errorResponse.text()]).toEqual([400, expect.stringContaining('&#60;b&#62;')]);

    const page = await fetch(signRequest('GET', { timeout_express: '1m' }));
    await controls.advanceClock(60);
    expect(await controls.submitCashier({ url: page.url })).toMatchObject({ ok: false, reason: 'expired' });
    expect((await controls.getLedger()).entries).toEqual([]);
  });
});
