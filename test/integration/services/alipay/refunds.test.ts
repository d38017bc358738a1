import { describe, expect, test } from 'vitest';
import { BY_ORDER_NUMBER, PROTOCOLS, startAlipayFixture } from '../../../fixtures/alipay.ts';

describe.each(PROTOCOLS)('refunds over %s', (protocol) => {
  test('add up to the total, which closes the trade', async () => {
    const { payOrder, refundOrder, callMethod, controls } = await startAlipayFixture(protocol);
    await payOrder();
    expect(await refundOrder('0.10', 'R1')).toMatchObject({ fund_change: 'Y', refund_fee: '0.10' });
    expect(await refundOrder('0.20', 'R2')).toMatchObject({ fund_change: 'Y', refund_fee: '0.30' });
    expect((await refundOrder('12.01', 'R3')).result).toBe('ACQ.REASON_TRADE_REFUND_FEE_ERR');
    expect((await refundOrder('12.31', 'R3')).result).toBe('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL');
    expect((await callMethod('query')).trade_status).toBe('TRADE_SUCCESS');
    expect((await refundOrder('12', 'R3')).refund_fee).toBe('12.30');
    expect((await callMethod('query')).trade_status).toBe('TRADE_CLOSED');
    expect((await refundOrder('0.01', 'R4')).result).toBe('ACQ.TRADE_STATUS_ERROR');
    expect(await controls.getLedger()).toMatchObject({ paid_fen: 1230, refunded_fen: 1230 });
    expect(await controls.listTrades()).toMatchObject([{ closed_by: 'refund', refunds: { length: 3 } }]);
  });

  test('transfer funds once per out_request_no', async () => {
    const { payOrder, refundOrder, controls } = await startAlipayFixture(protocol);
    await payOrder();
    await refundOrder('12.30', 'R1');
    expect(await refundOrder('12.30', 'R1')).toMatchObject({ result: 'ok', fund_change: 'N', refund_fee: '12.30' });
    expect((await refundOrder('1.00', 'R1')).result).toBe('ACQ.DISCORDANT_REPEAT_REQUEST');
    expect((await controls.getLedger()).refunded_fen).toBe(1230);
  });

  test('without out_request_no must be full refunds, and are identified by out_trade_no', async () => {
    const { payOrder, refundOrder, callMethod } = await startAlipayFixture(protocol);
    await payOrder();
    const queryRefund = () =>
      callMethod('fastpay.refund.query', { ...BY_ORDER_NUMBER, out_request_no: BY_ORDER_NUMBER.out_trade_no });
    expect((await refundOrder('1.00')).result).toBe('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL');
    expect((await queryRefund()).result).toBe('ok');
    expect(await queryRefund()).not.toHaveProperty('refund_status');
    expect((await refundOrder('12.30')).fund_change).toBe('Y');
    expect(await queryRefund()).toMatchObject({ refund_status: 'REFUND_SUCCESS', refund_amount: '12.30' });
  });

  test('require a paid trade', async () => {
    const { precreateOrder, refundOrder, controls } = await startAlipayFixture(protocol);
    const qrCode = await precreateOrder();
    expect((await refundOrder('12.30')).result).toBe('ACQ.TRADE_NOT_EXIST');
    await controls.sendBuyerAction('scan', qrCode);
    expect((await refundOrder('12.30')).result).toBe('ACQ.TRADE_STATUS_ERROR');
  });

  test('are rejected once the trade is finished, after a year', async () => {
    const { payOrder, refundOrder, callMethod, controls } = await startAlipayFixture(protocol);
    await payOrder();
    await controls.advanceClock(364 * 86_400);
    expect((await refundOrder('1.00', 'R1')).fund_change).toBe('Y');
    await controls.advanceClock(86_400);
    expect((await callMethod('query')).trade_status).toBe('TRADE_FINISHED');
    expect((await refundOrder('1.00', 'R2')).result).toBe('ACQ.TRADE_HAS_FINISHED');
    expect((await callMethod('cancel')).result).toBe('ACQ.TRADE_HAS_FINISHED');
  });
});
