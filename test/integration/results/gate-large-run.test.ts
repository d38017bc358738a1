import { expect, test } from 'vitest';
import { computeGateResult } from '../../../src/results/gate/gate.ts';
import { gateSettingsSchema } from '../../../src/results/gate/settings.ts';
import { createResultFixture } from '../../fixtures/trial-results.ts';

const TASK_COUNT = 100;
const TRIAL_COUNT = 100;
const ITEM_COUNT = 40;

/** Each trial fails from `minFailureCount` to `minFailureCount + 4` of its items. */
function createRun(minFailureCount) {
  const results = Array.from({ length: TASK_COUNT * TRIAL_COUNT }, (_, index) =>
    createResultFixture({
      task: `t${Math.floor(index / TRIAL_COUNT)}`,
      trial: (index % TRIAL_COUNT) + 1,
      unit: 'f'.repeat(minFailureCount + (index % 5)).padEnd(ITEM_COUNT, 'p'),
    }),
  );
  const firstTrials = results.filter(({ trial }) => trial === 1);
  return { planned: firstTrials.map(({ arm, task }) => ({ arm, task, trials: TRIAL_COUNT })), results };
}

test('evaluates 10,000 trials with 40 guarded items', () => {
  const guardedItems = Array.from({ length: ITEM_COUNT }, (_, index) => `unit-${index}`);
  const settings = gateSettingsSchema.parse({ 'never-regress': guardedItems });
  expect(computeGateResult(createRun(1), createRun(0), settings)).toMatchObject({
    verdict: 'regression',
    arms: [{ delta: expect.closeTo(-0.025, 9) }],
  });
});
