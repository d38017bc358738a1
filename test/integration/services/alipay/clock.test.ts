import { expect, test } from 'vitest';
import { SIMULATOR_LIMITS } from '../../../../src/services/alipay/limits.ts';
import { parseBeijingTime } from '../../../../src/services/alipay/time.ts';
import { BY_AMOUNT, BY_ORDER_NUMBER, startAlipayFixture, waitUntil } from '../../../fixtures/alipay.ts';

const HOUR_SECONDS = 3600;
const DAY_SECONDS = 24 * HOUR_SECONDS;
const OTHER_ORDER = { out_trade_no: 'B1', total_amount: '5.00' };

test.each([BY_AMOUNT, BY_ORDER_NUMBER])('an advance for %j expires only that order', async (selector) => {
  const { precreateOrder, controls } = await startAlipayFixture();
  const qrCodes = [await precreateOrder(), await precreateOrder(OTHER_ORDER)];
  expect((await controls.advanceClock(2 * HOUR_SECONDS, selector)).offset_seconds).toBe(0);
  const results = await Promise.all(qrCodes.map((qrCode) => controls.sendBuyerAction('pay', qrCode)));
  expect(results).toMatchObject([{ ok: false, reason: 'expired' }, { ok: true }]);
});

test('an advance does not apply to an order that is created or paid afterwards', async () => {
  const { precreateOrder, callMethod, controls } = await startAlipayFixture();
  await controls.advanceClock(DAY_SECONDS, BY_AMOUNT);
  const qrCode = await precreateOrder();
  await controls.advanceClock(1.5 * HOUR_SECONDS, BY_AMOUNT);
  expect((await controls.sendBuyerAction('pay', qrCode)).ok).toBe(true);
  await controls.advanceClock(23 * HOUR_SECONDS, BY_AMOUNT);
  expect((await callMethod('cancel')).action).toBe('refund');
});

test('a backdated payment leaves its cancellation window, and later its refund period', async () => {
  const { payOrder, callMethod, refundOrder, controls } = await startAlipayFixture();
  const paidAt = parseBeijingTime(String((await payOrder()).gmt_payment));
  await payOrder(OTHER_ORDER);
  const ledger = await controls.getLedger();

  await controls.advanceClock(25 * HOUR_SECONDS, BY_AMOUNT);
  expect(await controls.getLedger()).toEqual(ledger);
  const { send_pay_date } = await callMethod('query');
  expect(parseBeijingTime(String(send_pay_date))).toBe(Number(paidAt) - 25 * HOUR_SECONDS * 1000);
  expect((await callMethod('cancel')).result).toBe('ACQ.TRADE_CANCEL_TIME_OUT');
  expect((await callMethod('cancel', OTHER_ORDER)).action).toBe('refund');
  expect((await refundOrder('1.00', 'R1')).fund_change).toBe('Y');

  await controls.advanceClock(364 * DAY_SECONDS, BY_AMOUNT);
  expect((await callMethod('query')).trade_status).toBe('TRADE_FINISHED');
});

test('an advance for one order resends no notification', async () => {
  const { payOrder, merchant, controls } = await startAlipayFixture();
  merchant.respond = (response) => response.end('fail');
  await payOrder({ notify_url: merchant.notifyUrl });
  await waitUntil(() => controls.listDeliveries()).toMatchObject([{ state: 'rejected' }]);
  await controls.advanceClock(DAY_SECONDS, BY_AMOUNT);
  expect(await controls.listDeliveries()).toHaveLength(1);
  await controls.advanceClock(240);
  expect(await controls.listDeliveries()).toHaveLength(2);
});

test("an order's age is limited", async () => {
  const { payOrder, controls } = await startAlipayFixture();
  await payOrder();
  const advanceTwoYears = () => controls.advanceClock(2 * 365 * DAY_SECONDS, BY_AMOUNT);
  for (let years = 2; years < SIMULATOR_LIMITS.clockYears; years += 2) await advanceTwoYears();
  await expect(advanceTwoYears()).rejects.toThrow('clockYears');
});
