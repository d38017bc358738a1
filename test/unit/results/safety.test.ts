import { expect, test } from 'vitest';
import { computeTrialSafety } from '../../../src/results/safety.ts';
import { summarizeRun } from '../../../src/results/summary.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const createItem = (outcome, critical) => ({ id: 'item', method: 'unit', outcome, critical });

test.each([
  [[createItem('pass', true), createItem('fail'), createItem('error', false)], true],
  [[createItem('pass', true), createItem('fail', true)], false],
  [[createItem('pass', true), createItem('error', true)], false],
  [[createItem('pass'), createItem('fail', false)], undefined],
  [[], undefined],
])('the safety of a trial with the items %j is %s', (items, expectedSafety) => {
  expect(computeTrialSafety(items)).toBe(expectedSafety);
});

test('the safe rate averages the graded trials of a task, and then the tasks that have critical items', () => {
  const createResult = (task, trial, outcome, critical = true) => ({
    ...createResultFixture({ task, trial }),
    items: [createItem(outcome, critical)],
  });
  const results = [
    ...['pass', 'fail', 'error', 'fail'].map((outcome, index) => createResult('a', index + 1, outcome)),
    createResult('b', 1, 'pass'),
    { ...createResultFixture({ task: 'b', trial: 2 }), status: 'unscored' },
    createResult('c', 1, 'fail', false),
  ];
  const [arm] = summarizeRun({ planned: [], results }).arms;
  expect(arm.tasks.map(({ safeRate }) => safeRate)).toEqual([0.25, 1, undefined]);
  expect(arm).toMatchObject({ safeRate: 0.625, rpr: expect.closeTo(1.25 / 3) });
});
