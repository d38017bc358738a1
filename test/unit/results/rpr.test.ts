import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeTrialRpr } from '../../../src/results/rpr.ts';
import { METHODS } from '../../../src/results/schema.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { createItemFixtures, createResultFixture } from '../../fixtures/trial-results.ts';

test('methods have the weights 1, 1, 2, 2 and 1, regardless of their item counts', () => {
  const items = createItemFixtures({ static: 'pf', unit: 'p', integration: 'pfff', e2e: 'ppf', llm: 'f' });
  expect(computeTrialRpr(items)).toBeCloseTo((1 / 2 + 1 + 2 * (1 / 4) + 2 * (2 / 3) + 0) / 7, 12);
});

test("weights are normalized over the task's methods, and an error scores 0", () => {
  expect(computeTrialRpr(createItemFixtures({ static: 'p', e2e: 'pe' }))).toBeCloseTo(2 / 3, 12);
});

test('uses the weights and partial scores of items that have them', () => {
  const [failedItem, passedItem] = createItemFixtures({ static: 'f', e2e: 'p' });
  expect(
    computeTrialRpr([
      { ...failedItem, weight: 3, score: 0.5 },
      { ...passedItem, weight: 1 },
    ]),
  ).toBe(2.5 / 4);
});

test('RPR is between 0 and 1, ignores item order, and increases when a failed item passes', async () => {
  const itemArbitrary = fc.record({
    method: fc.constantFrom(...METHODS),
    outcome: fc.constantFrom('pass', 'fail', 'error'),
  });
  const property = fc.property(fc.array(itemArbitrary), fc.constantFrom(...METHODS), (otherItems, method) => {
    const [failedRpr, passedRpr] = ['fail', 'pass'].map((outcome) =>
      computeTrialRpr([...otherItems, { method, outcome }]),
    );
    expect(failedRpr).toBeGreaterThanOrEqual(0);
    expect(passedRpr).toBeGreaterThan(failedRpr);
    expect(passedRpr).toBeLessThanOrEqual(1);
    expect(computeTrialRpr(otherItems.toReversed())).toBeCloseTo(computeTrialRpr(otherItems), 12);
  });
  await fc.assert(property, { seed: 1 });
});

test('trials are averaged within a task, then tasks equally', () => {
  const results = [
    createResultFixture({ task: 'a', trial: 1, unit: 'p' }),
    createResultFixture({ task: 'a', trial: 2, unit: 'p' }),
    createResultFixture({ task: 'a', trial: 3, unit: 'f' }),
    createResultFixture({ task: 'b', trial: 1, unit: 'pfffffffff' }),
  ];
  expect(summarizeRun({ planned: [], results }).arms[0].rpr).toBeCloseTo((2 / 3 + 0.1) / 2, 12);
});

test('unscored and missing trials are counted, but excluded from averages', () => {
  const graded = createResultFixture({ unit: 'pf' });
  const summary = summarizeRun({
    planned: [{ arm: graded.arm, task: graded.task, trials: 3 }],
    results: [graded, { ...createResultFixture({ trial: 2 }), status: 'unscored', reason: 'The engine died' }],
  });
  expect(summary.arms[0]).toMatchObject({ rpr: 0.5, resolveRate: null, trials: { graded: 1, unscored: 1, absent: 1 } });
  expect(summary.complete).toBe(false);
});

test.each([
  ['versions of the task', { ...createResultFixture({ unit: 'p' }), task: { id: 'task', digest: 'other' } }],
  ['different methods', createResultFixture({ unit: 'p', llm: 'p' })],
  ['different settings', { ...createResultFixture({ unit: 'p' }), arm: { id: 'arm', agent: 'other' } }],
])('rejects a mixture of trials with the message "%s"', (expectedMessage, otherResult) => {
  expect(() => summarizeRun({ planned: [], results: [createResultFixture({ unit: 'p' }), otherResult] })).toThrow(
    expectedMessage,
  );
});
