import { expect, test } from 'vitest';
import { faultRequestSchema } from '../../../../src/services/alipay/controls-schema.ts';
import { FaultInjector } from '../../../../src/services/alipay/faults.ts';
import { SIMULATOR_LIMITS, SimulatorLimitError } from '../../../../src/services/alipay/limits.ts';

test('the number of faults is limited', () => {
  const faults = new FaultInjector();
  const rule = faultRequestSchema.parse({ kind: 'hold' });
  for (let count = 0; count < SIMULATOR_LIMITS.faults; count++) faults.add(rule);
  expect(() => faults.add(rule)).toThrow(SimulatorLimitError);
});

test('the oldest matching fault applies, whichever selector it has, until it is exhausted or removed', () => {
  const faults = new FaultInjector();
  const order = { out_trade_no: 'A1', total_amount: '1.50' };
  for (const selector of [order, { out_trade_no: 'B1' }, { total_amount: '1.5' }, { out_trade_no: 'A1' }, {}]) {
    faults.add(faultRequestSchema.parse({ kind: 'lose-request', times: 1, ...selector }));
  }
  faults.remove(4);
  const appliedIds = Array.from({ length: 4 }, () => faults.match('alipay.trade.pay', order).applied[0]?.id);
  expect(appliedIds).toEqual([1, 3, 5, undefined]);
});
