import { expect, test } from 'vitest';
import { applyConfirmation } from '../../../../src/results/gate/confirmation.ts';
import { createDriftReference } from '../../../../src/results/gate/drift-reference.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { planNextRound } from '../../../../src/results/gate/rounds.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { createNoisyRun, mergeRuns } from '../../../fixtures/scored-runs.ts';

const NO_RUN = { planned: [], results: [] };
const STORED_BASELINE = createNoisyRun(0.8, { digest: 'base' });
const keepTrials = (run, trialCount) => ({ ...run, results: run.results.filter(({ trial }) => trial <= trialCount) });

/** Runs the first round of `head`, and then confirms with the fresh trials that have results. */
function runConfirmation(head, freshRuns, { laterResults = [], settings: rawSettings = {}, ...stored } = {}) {
  const settings = gateSettingsSchema.parse(rawSettings);
  const { baseline = STORED_BASELINE, references } = stored;
  const { results } = keepTrials(head, 2);
  const run = { results, planned: planNextRound({ ...head, results }, baseline, settings, references).planned };
  const state = applyConfirmation(
    { run, baseline, references },
    { baseline: NO_RUN, reference: NO_RUN, ...freshRuns },
    laterResults,
    settings,
  );
  const pendingCounts = Object.entries(
    Object.groupBy(state.pending, ({ source = 'head', round }) => `${source} ${round}`),
  ).map(([key, trials]) => `${key}: ${trials.length}`);
  return { pendingCounts, arms: computeGateResult(state.run, state.baseline, settings, state).arms };
}

const WORSE_HEAD = createNoisyRun(0.5, { trials: 6 });

test('a third of the allowance confirms a clear regression, and the verdict waits for it', () => {
  const fresh = createNoisyRun(0.8, { trials: 9 });
  expect(runConfirmation(WORSE_HEAD, { baseline: keepTrials(fresh, 0) })).toMatchObject({
    pendingCounts: ['baseline 4: 36'],
    arms: [{ verdict: 'inconclusive' }],
  });
  expect(runConfirmation(WORSE_HEAD, { baseline: keepTrials(fresh, 3) })).toMatchObject({
    pendingCounts: [],
    arms: [{ verdict: 'regression', freshTrials: 36, stop: { round: 1 } }],
  });
});

test('if the base commit now scores as low, both sides run all their trials and the run passes', () => {
  const fresh = createNoisyRun(0.5, { trials: 9 });
  expect(runConfirmation(WORSE_HEAD, { baseline: keepTrials(fresh, 3) })).toMatchObject({
    pendingCounts: ['head 5: 48', 'baseline 5: 72'],
    arms: [{ verdict: 'inconclusive' }],
  });
  const laterResults = WORSE_HEAD.results.filter(({ trial }) => trial > 2);
  expect(runConfirmation(WORSE_HEAD, { baseline: fresh }, { laterResults })).toMatchObject({
    pendingCounts: [],
    arms: [{ verdict: 'pass', delta: 0, freshTrials: 108, stop: null }],
  });
});

test.each([
  ['a pass', createNoisyRun(0.8, { trials: 6 }), {}, 'pass'],
  ['a missed floor', WORSE_HEAD, { floor: '70%' }, 'regression'],
])('%s needs no confirmation', (_, head, settings, verdict) => {
  const baseline = keepTrials(createNoisyRun(0.8), 0);
  expect(runConfirmation(head, { baseline }, { settings })).toMatchObject({
    pendingCounts: [],
    arms: [{ verdict, freshTrials: 0 }],
  });
});

test('only the arm that regressed is confirmed, and one whose commit cannot run keeps its verdict', () => {
  const createArms = (mean, ...ids) => mergeRuns(...ids.map((arm) => createNoisyRun(mean, { arm, trials: 6 })));
  const head = mergeRuns(createArms(0.5, 'broken', 'unplanned'), createArms(0.8, 'same'));
  const fresh = keepTrials(createArms(0.8, 'broken', 'same'), 0);
  expect(
    runConfirmation(head, { baseline: fresh }, { baseline: createArms(0.8, 'broken', 'unplanned', 'same') }),
  ).toMatchObject({
    pendingCounts: ['baseline 4: 24'],
    arms: [{ id: 'unplanned', verdict: 'regression' }, { id: 'broken', verdict: 'inconclusive' }, { verdict: 'pass' }],
  });
});

test('drift is confirmed against its own commit, unless the run leaves the arm unchanged', () => {
  const references = [createDriftReference('arm', 'a'.repeat(40), createNoisyRun(0.92))];
  const fresh = createNoisyRun(0.92, { trials: 9 });
  const confirmDrift = (digest, reference) =>
    runConfirmation(createNoisyRun(0.8, { trials: 6, digest }), { reference }, { references });
  expect(confirmDrift('head', keepTrials(fresh, 0)).pendingCounts).toEqual(['reference 4: 36']);
  expect(confirmDrift('head', keepTrials(fresh, 3)).arms).toMatchObject([
    { verdict: 'regression', reason: expect.stringContaining('drifted from 92.0% to 80.0%') },
  ]);
  expect(confirmDrift('base', keepTrials(fresh, 0))).toMatchObject({
    pendingCounts: [],
    arms: [{ verdict: 'pass', warnings: [expect.stringContaining('drifted')] }],
  });
});

test('if fresh trials of the base commit clear a drop, a drift is still confirmed', () => {
  const references = [createDriftReference('arm', 'a'.repeat(40), createNoisyRun(0.92))];
  const [baseline, reference] = [0.5, 0.92].map((mean) => createNoisyRun(mean, { trials: 9, digest: 'base' }));
  const firstRound = { baseline: keepTrials(baseline, 3), reference: keepTrials(reference, 0) };
  expect(runConfirmation(WORSE_HEAD, firstRound, { references }).pendingCounts).toContain('reference 5: 108');
  const laterResults = WORSE_HEAD.results.filter(({ trial }) => trial > 2);
  expect(runConfirmation(WORSE_HEAD, { baseline, reference }, { references, laterResults }).arms).toMatchObject([
    { verdict: 'regression', reason: expect.stringContaining('drifted from 92.0% to 50.0%'), freshTrials: 216 },
  ]);
});
