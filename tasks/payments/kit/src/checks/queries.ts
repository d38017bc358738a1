import { type Checks, withPurchase } from '../context.ts';
import { expect } from '../expect.ts';
import type { FaultRule } from '../simulator-types.ts';

/** The order must stay unpaid during each of the faults, and the buyer's payment must then settle it. */
const createQueryFaultCheck = (...rules: FaultRule[]) =>
  withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    for (const rule of rules) await purchase.waitForQueries('After those queries', rule);
    await purchase.completePayment(attempt);
  });

const FAKE_SUCCESS = { kind: 'tamper', effect: false } as const;

/** These attempts take longer than the short gateway timeout, and less time than the documented default. */
const TIMEOUT_ATTEMPT_COUNT = 50;

export const queryChecks: Checks = {
  'slow-query-times-out': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    const hold = await purchase.gateway.addFault({ kind: 'hold', method: 'alipay.trade.query' });
    await purchase.waitWhileReading(async () => {
      const { applied } = await hold.getState();
      expect(applied >= 2, `Expected another query after the gateway timeout, but Alipay received ${applied} in all`);
    }, TIMEOUT_ATTEMPT_COUNT);
    await hold.remove();
    await purchase.completePayment(attempt);
  }, 'shortGatewayTimeout'),

  'query-interval-respected': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    for (let readCount = 0; readCount < 3; readCount++) await purchase.order.getStatus();
    const { length: queryCount } = await purchase.gateway.listCalls('alipay.trade.query');
    await attempt.approve();
    expect(queryCount <= 1, `Three reads within one ALIPAY_POLL_MS caused ${queryCount} queries`);
  }, 'noPolling'),

  'query-outage-recovered': createQueryFaultCheck({ kind: 'lose-request' }, { kind: 'unknown', effect: false }),
  'forged-query-ignored': createQueryFaultCheck({ ...FAKE_SUCCESS, signature: 'bad' }),
  'unsigned-query-ignored': createQueryFaultCheck({ ...FAKE_SUCCESS, signature: 'missing' }),
  'query-amount-checked': createQueryFaultCheck({ ...FAKE_SUCCESS, fields: { total_amount: '0.01' } }),
  'query-order-checked': createQueryFaultCheck({ ...FAKE_SUCCESS, fields: { out_trade_no: 'ANOTHER_ORDER' } }),
};
