import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allocateBudget, carrySpending } from '../../../src/action/budget.ts';
import { Budget } from '../../../src/llm/budget.ts';
import { computeSum } from '../../../src/results/statistics.ts';

const createUsage = (outputTokens) => ({ requests: 1, outputTokens });

test('the limits of all shards add up to the budget, and every shard with pending trials can spend', async () => {
  const shardArbitrary = fc.record({ spent: fc.nat(100), pending: fc.array(fc.nat(1000), { maxLength: 3 }) });
  const property = fc.property(fc.array(shardArbitrary, { minLength: 1, maxLength: 9 }), (shards) => {
    const shardCosts = shards.map(({ spent, pending }, number) => ({
      number,
      results: [{ usage: createUsage(spent), retriedUsage: createUsage(spent), judgeUsage: createUsage(spent) }],
      pendingCosts: pending.map((tokens) => ({ tokens, usd: 0 })),
    }));
    const limits = Object.values(allocateBudget({ tokens: 3000, usd: 5 }, shardCosts));
    const hasPendingCost = shards.map(({ pending }) => computeSum(pending) > 0);
    const expectedTotal = hasPendingCost.includes(true) ? 3000 : 3 * computeSum(shards.map(({ spent }) => spent));
    expect(computeSum(limits.map(({ tokens }) => tokens))).toBeCloseTo(expectedTotal);
    for (const [index, { spent }] of shards.entries()) {
      if (hasPendingCost[index]) expect(new Budget(limits[index], createUsage(3 * spent)).isExhausted).toBe(false);
    }
  });
  await fc.assert(property, { seed: 1 });
});

test('a result carries the spending of the one that it replaces, and counts a regraded agent run once', () => {
  const previous = { id: 'a', usage: createUsage(1), retriedUsage: createUsage(10), judgeUsage: createUsage(100) };
  const rerun = { id: 'b', usage: createUsage(2), retriedUsage: createUsage(20), judgeUsage: createUsage(200) };
  expect(carrySpending(previous, rerun)).toMatchObject({
    usage: { outputTokens: 2 },
    retriedUsage: { outputTokens: 31 },
    judgeUsage: { outputTokens: 300 },
  });
  expect(carrySpending(previous, previous).retriedUsage).toMatchObject({ outputTokens: 10 });
});
