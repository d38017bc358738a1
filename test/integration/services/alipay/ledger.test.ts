import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatYuan, parseYuan } from '../../../../src/services/alipay/money.ts';
import { callApi, optionalFaultArbitrary, PROTOCOLS, startAlipayFixture } from '../../../fixtures/alipay.ts';

const stepArbitrary = fc.record({
  protocol: fc.constantFrom(...PROTOCOLS),
  name: fc.constantFrom('pay', 'refund', 'refund', 'refund', 'refund', 'refund', 'cancel', 'close'),
  fen: fc.constantFrom(1, 400, 500, 600, 1000, 1001),
  out_request_no: fc.constantFrom('R1', 'R2', 'R3', 'R4', undefined),
  fault: optionalFaultArbitrary,
});

test('for any calls and faults, the ledger never refunds more than was paid', async () => {
  const { sdk, controls, payOrder } = await startAlipayFixture();
  let orderCount = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.boolean(),
      fc.array(stepArbitrary, { minLength: 4, maxLength: 10 }),
      async (isPaidFirst, steps) => {
        const selector = { out_trade_no: `P${++orderCount}` };
        const order = { ...selector, total_amount: '10.00', subject: 'Tea', scene: 'bar_code' };
        if (isPaidFirst) await payOrder(order);
        await Promise.all(
          steps.map(async ({ protocol, name, fen, out_request_no, fault }) => {
            if (fault) await controls.addFault({ ...fault, ...selector, times: 1 });
            const params =
              name === 'pay'
                ? { ...order, auth_code: await controls.issuePaymentCode() }
                : { ...selector, refund_amount: formatYuan(fen), out_request_no };
            await callApi(sdk, protocol, name, params).catch((error) => expect(error.message).toContain('HttpClient'));
          }),
        );

        const ledger = await controls.getLedger(selector);
        let balanceFen = 0;
        for (const { fen } of ledger.entries) {
          balanceFen += fen;
          expect(balanceFen).toBeGreaterThanOrEqual(0);
        }
        expect([0, 1000]).toContain(ledger.paid_fen);
        const [trade] = await controls.listTrades(selector);
        expect(parseYuan(trade?.refunded_amount ?? '0')).toBe(ledger.refunded_fen);
      },
    ),
    { seed: 20_880, numRuns: 40 },
  );
  const kinds = (await controls.getLedger()).entries.map(({ kind }) => kind);
  expect(new Set(kinds)).toEqual(new Set(['payment', 'refund', 'reversal']));
});
