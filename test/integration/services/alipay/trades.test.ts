import { describe, expect, test } from 'vitest';
import { formatBeijingTime } from '../../../../src/services/alipay/time.ts';
import { BY_AMOUNT, BY_ORDER_NUMBER, ORDER, PROTOCOLS, startAlipayFixture } from '../../../fixtures/alipay.ts';

describe.each(PROTOCOLS)('over %s', (protocol) => {
  describe('a payment code', () => {
    test('pays immediately, and the trade is found by either number', async () => {
      const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const payResponse = await payOrder({ total_amount: 12.3 });
      expect(payResponse).toMatchObject({ result: 'ok', ...BY_ORDER_NUMBER, ...BY_AMOUNT, receipt_amount: '12.30' });
      expect(await callMethod('query')).toMatchObject({
        trade_status: 'TRADE_SUCCESS',
        trade_no: payResponse.trade_no,
      });
      expect(await callMethod('query', { trade_no: payResponse.trade_no, out_trade_no: 'other' })).toMatchObject(
        BY_ORDER_NUMBER,
      );
      expect(await controls.getLedger(BY_AMOUNT)).toMatchObject({
        entries: [{ kind: 'payment', fen: 1230 }],
        net_fen: 1230,
      });
    });

    test('can require a password, and pays when it is entered', async () => {
      const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const auth_code = await controls.issuePaymentCode({ behaviour: 'password' });
      expect(await controls.sendBuyerAction('confirm', { auth_code })).toEqual({ ok: false, reason: 'not-waiting' });
      expect((await payOrder({ auth_code })).result).toBe('10003');
      expect((await payOrder({ auth_code })).result).toBe('10003');
      expect((await callMethod('query')).trade_status).toBe('WAIT_BUYER_PAY');
      expect((await controls.getLedger()).entries).toEqual([]);
      expect((await controls.sendBuyerAction('confirm', { auth_code })).ok).toBe(true);
      expect((await controls.sendBuyerAction('confirm', { auth_code })).reason).toBe('already-paid');
      expect((await callMethod('query')).trade_status).toBe('TRADE_SUCCESS');
      expect((await controls.getLedger()).net_fen).toBe(1230);
    });

    test('closes its trade when the buyer declines', async () => {
      const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const auth_code = await controls.issuePaymentCode({ behaviour: 'password' });
      await payOrder({ auth_code });
      expect((await controls.sendBuyerAction('decline', { auth_code })).trade?.closed_by).toBe('buyer');
      expect((await callMethod('query')).trade_status).toBe('TRADE_CLOSED');
    });

    test.each([
      ['insufficient-balance', 'ACQ.BUYER_BALANCE_NOT_ENOUGH'],
      ['expired', 'ACQ.PAYMENT_AUTH_CODE_INVALID'],
    ] as const)('that is %s creates no trade, and another code can pay', async (behaviour, result) => {
      const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
      expect((await payOrder({ auth_code: await controls.issuePaymentCode({ behaviour }) })).result).toBe(result);
      expect((await callMethod('query')).result).toBe('ACQ.TRADE_NOT_EXIST');
      expect(await controls.listTrades()).toEqual([]);
      expect((await payOrder()).result).toBe('ok');
    });

    test('works once, and only if it was issued', async () => {
      const { payOrder, controls } = await startAlipayFixture(protocol);
      const auth_code = await controls.issuePaymentCode();
      expect((await payOrder({ auth_code: '281234567890123456' })).result).toBe('ACQ.PAYMENT_AUTH_CODE_INVALID');
      expect((await payOrder({ auth_code })).result).toBe('ok');
      expect((await payOrder({ auth_code, out_trade_no: 'A2' })).result).toBe('ACQ.PAYMENT_AUTH_CODE_INVALID');
    });
  });

  test('a repeated out_trade_no is never paid twice', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const results = (await Promise.all([payOrder(), payOrder(), payOrder()])).map(({ result }) => result);
    expect(results.sort()).toEqual(['ACQ.TRADE_HAS_SUCCESS', 'ACQ.TRADE_HAS_SUCCESS', 'ok']);
    expect((await payOrder({ total_amount: '12.31' })).result).toBe('ACQ.CONTEXT_INCONSISTENT');
    expect((await callMethod('precreate', { ...ORDER, subject: 'Coffee' })).result).toBe('ACQ.CONTEXT_INCONSISTENT');
    expect((await controls.getLedger()).paid_fen).toBe(1230);
  });

  test('scene defaults to bar_code', async () => {
    const { payOrder, controls } = await startAlipayFixture(protocol);
    expect((await payOrder({ scene: undefined })).result).toBe('ok');
    expect((await controls.getLedger()).paid_fen).toBe(1230);
  });

  test("a hyphen is valid in a refund's out_request_no, and in the out_trade_no of a query", async () => {
    const { payOrder, refundOrder, callMethod } = await startAlipayFixture(protocol);
    await payOrder();
    expect((await refundOrder('1.00', 'R-1')).fund_change).toBe('Y');
    expect((await callMethod('query', { out_trade_no: 'A-1' })).result).toBe('ACQ.TRADE_NOT_EXIST');
  });

  test('invalid parameters are rejected', async () => {
    const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const invalidParams = [
      ...['0', '-1', '1.234', '1e2', '¥1', ''].map((total_amount) => ({ total_amount })),
      ...['90s', '1.5h', '0m', '16d'].map((timeout_express) => ({ timeout_express })),
      { subject: '' },
      { scene: 'qr_code' },
      ...['a/b', 'a=b', 'a&b'].map((subject) => ({ subject })),
      { out_trade_no: 'a-b' },
      { auth_code: null },
      { out_trade_no: 'x'.repeat(65) },
      { out_trade_no: 'a b' },
      { product_code: 'QUICK_WAP_WAY' },
      { time_expire: '2999-02-30 10:00:00' },
    ];
    for (const params of invalidParams)
      expect((await payOrder(params)).result, JSON.stringify(params)).toBe('ACQ.INVALID_PARAMETER');
    expect((await payOrder({ total_amount: '100000000.01' })).result).toBe('ACQ.TOTAL_FEE_EXCEED');
    expect((await payOrder({ seller_id: '2088000000000000' })).result).toBe('ACQ.SELLER_NOT_EXIST');
    expect((await payOrder({ time_expire: '2020-01-01 00:00:00' })).result).toBe(
      'ACQ.NOW_TIME_AFTER_EXPIRE_TIME_ERROR',
    );
    expect((await callMethod('query', {})).result).toBe('ACQ.INVALID_PARAMETER');
    expect((await callMethod('refund', { refund_amount: '1.00' })).result).toBe('ACQ.INVALID_PARAMETER');
    expect(await controls.listTrades()).toEqual([]);
  });

  describe("an order's QR code", () => {
    test('creates a visible trade only when it is scanned, and a payment only when it is paid', async () => {
      const { precreateOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const qrCode = await precreateOrder();
      expect(await precreateOrder()).toEqual(qrCode);
      expect((await callMethod('query')).result).toBe('ACQ.TRADE_NOT_EXIST');
      expect((await callMethod('close')).result).toBe('ACQ.TRADE_NOT_EXIST');
      expect(await controls.listTrades(BY_AMOUNT)).toMatchObject([{ trade_status: 'PRECREATED', visible: false }]);
      await controls.sendBuyerAction('scan', qrCode);
      expect((await callMethod('query')).trade_status).toBe('WAIT_BUYER_PAY');
      expect(await controls.sendBuyerAction('pay', qrCode)).toMatchObject({
        ok: true,
        trade: { paid_amount: '12.30' },
      });
      expect((await controls.sendBuyerAction('pay', qrCode)).reason).toBe('already-paid');
      expect((await callMethod('precreate', ORDER)).result).toBe('ACQ.TRADE_HAS_SUCCESS');
      expect((await controls.sendBuyerAction('pay', { qr_code: 'other' })).reason).toBe('unknown-code');
    });

    test.each([
      ['timeout_express', () => ({ timeout_express: '30m' }), 1800],
      ['qr_code_timeout_express', () => ({ timeout_express: '1h', qr_code_timeout_express: '20m' }), 1200],
      ['time_expire', () => ({ timeout_express: '1m', time_expire: formatBeijingTime(Date.now() + 3_600_000) }), 3600],
      ['two hours at most', () => ({ timeout_express: '1d' }), 7200],
    ])('expires after %s', async (_, params, seconds) => {
      const { precreateOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const qrCode = await precreateOrder(params());
      await controls.advanceClock(seconds - 300);
      expect((await controls.sendBuyerAction('scan', qrCode)).ok).toBe(true);
      await controls.advanceClock(300);
      expect((await controls.sendBuyerAction('pay', qrCode)).reason).toBe('expired');
      expect((await callMethod('query')).trade_status).toBe('TRADE_CLOSED');
      expect((await callMethod('precreate', ORDER)).result).toBe('ACQ.TRADE_HAS_CLOSE');
    });
  });

  test("1c expires at Beijing's midnight", async () => {
    const { payOrder, controls } = await startAlipayFixture(protocol);
    await payOrder({ timeout_express: '1c', auth_code: await controls.issuePaymentCode({ behaviour: 'password' }) });
    expect((await controls.listTrades())[0]?.expires_at).toMatch(/T16:00:00.000Z$/);
  });

  test('close applies only to an unpaid trade', async () => {
    const { precreateOrder, payOrder, callMethod, controls } = await startAlipayFixture(protocol);
    const qrCode = await precreateOrder();
    await controls.sendBuyerAction('scan', qrCode);
    expect((await callMethod('close')).result).toBe('ok');
    expect((await controls.sendBuyerAction('pay', qrCode)).reason).toBe('closed');
    await payOrder({ out_trade_no: 'A2' });
    expect((await callMethod('close', { out_trade_no: 'A2' })).result).toBe('ACQ.TRADE_STATUS_ERROR');
  });

  describe('cancel', () => {
    test('closes a waiting trade and an unscanned code', async () => {
      const { payOrder, precreateOrder, callMethod, controls } = await startAlipayFixture(protocol);
      const auth_code = await controls.issuePaymentCode({ behaviour: 'password' });
      await payOrder({ auth_code });
      expect(await callMethod('cancel')).toMatchObject({ action: 'close', retry_flag: 'N' });
      expect((await controls.sendBuyerAction('confirm', { auth_code })).reason).toBe('closed');
      const qrCode = await precreateOrder({ out_trade_no: 'A2' });
      expect((await callMethod('cancel', { out_trade_no: 'A2' })).action).toBe('close');
      expect((await controls.sendBuyerAction('pay', qrCode)).reason).toBe('closed');
    });

    test('reverses a payment once', async () => {
      const { payOrder, callMethod, controls } = await startAlipayFixture(protocol);
      await payOrder();
      expect((await callMethod('cancel')).action).toBe('refund');
      expect((await callMethod('cancel')).action).toBe('refund');
      expect((await callMethod('query')).trade_status).toBe('TRADE_CLOSED');
      expect(await controls.getLedger()).toMatchObject({
        entries: [{ kind: 'payment' }, { kind: 'reversal' }],
        net_fen: 0,
      });
    });

    test('blocks a payment that has not arrived', async () => {
      const { payOrder, callMethod } = await startAlipayFixture(protocol);
      const cancelResponse = await callMethod('cancel');
      expect(cancelResponse).toMatchObject({ result: 'ok', retry_flag: 'N' });
      expect(cancelResponse).not.toHaveProperty('action');
      expect((await payOrder()).result).toBe('ACQ.TRADE_HAS_CLOSE');
    });

    test('is rejected after a refund, or a day later', async () => {
      const { payOrder, refundOrder, callMethod, controls } = await startAlipayFixture(protocol);
      await payOrder();
      await payOrder({ out_trade_no: 'A2' });
      await refundOrder('1.00', 'R1');
      expect((await callMethod('cancel')).result).toBe('ACQ.CANCEL_NOT_ALLOWED');
      await controls.advanceClock(86_401);
      expect((await callMethod('cancel', { out_trade_no: 'A2' })).result).toBe('ACQ.TRADE_CANCEL_TIME_OUT');
    });
  });
});
