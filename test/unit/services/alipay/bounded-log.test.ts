import { expect, test } from 'vitest';
import { BoundedLog } from '../../../../src/services/alipay/bounded-log.ts';
import { SIMULATOR_LIMITS } from '../../../../src/services/alipay/limits.ts';

test('a log evicts its oldest entries, also when an entry grows', () => {
  const log = new BoundedLog<{ id: number; text: string }>();
  const text = 'x'.repeat(SIMULATOR_LIMITS.logBytes * 0.4);
  for (let count = 0; count < 3; count++) log.add((id) => ({ id, text }));
  const lastEntry = log.add((id) => ({ id, text: '' }));
  log.update(lastEntry, { text });
  expect([log.select({}).map(({ id }) => id), log.evictedCount]).toEqual([[3, 4], 2]);
  expect([log.find(2), log.find(4)]).toEqual([undefined, lastEntry]);
});
