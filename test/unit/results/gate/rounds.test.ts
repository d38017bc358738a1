import { randomLcg, randomNormal } from 'd3-random';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findIncomparabilityReason } from '../../../../src/results/gate/comparability.ts';
import { forecastTrialCounts, simulateRounds } from '../../../../src/results/gate/forecast.ts';
import { computeGateResult } from '../../../../src/results/gate/gate.ts';
import { planNextRound } from '../../../../src/results/gate/rounds.ts';
import { computeRoundBoundaries } from '../../../../src/results/gate/sequential-design.ts';
import { gateSettingsSchema } from '../../../../src/results/gate/settings.ts';
import { summarizeRun } from '../../../../src/results/summary.ts';
import { createResultFixture } from '../../../fixtures/trial-results.ts';

const createRange = (length) => Array.from({ length }, (_, index) => index + 1);
const formatResultKey = ({ arm, task, trial }) => `${arm.id} ${task.id} ${trial}`;
const DEFAULT_SETTINGS = gateSettingsSchema.parse({});

/** Creates a complete run. `arms` maps an arm id to its `getScore(taskNumber, trialNumber)`. */
function createRun(arms, { tasks = 18, trials = 3 } = {}) {
  const results = Object.entries(arms).flatMap(([arm, getScore]) =>
    createRange(tasks).flatMap((task) =>
      createRange(trials).map((trial) => {
        const result = createResultFixture({ arm, task: `t${task}`, trial, unit: 'p' });
        result.items[0].score = Math.min(1, Math.max(0, getScore(task, trial)));
        return result;
      }),
    ),
  );
  return {
    results,
    planned: results.filter(({ trial }) => trial === 1).map(({ arm, task }) => ({ arm, task, trials })),
  };
}

/** Replays `completeRun` in rounds, and returns a run with only the trials that the rounds requested. */
function runInRounds(completeRun, baseline, settings = DEFAULT_SETTINGS, results = []) {
  const resultsByKey = new Map(completeRun.results.map((result) => [formatResultKey(result), result]));
  const getResult = ({ arm, task, number }) => resultsByKey.get(`${arm} ${task} ${number}`);
  return simulateRounds({ run: { planned: completeRun.planned, results }, baseline }, settings, getResult);
}

/** Returns a `getScore` whose mean over any three consecutive tasks is exactly `mean` in every round. */
const createScoresWithMean = (mean) => (task, trial) => mean + (((task + trial) % 3) - 1) * 0.05;
const BASELINE = createRun({ arm: createScoresWithMean(0.7) });

function getVerdictAndRound(getScore, rawSettings = {}, baseline = BASELINE, size = {}) {
  const settings = gateSettingsSchema.parse(rawSettings);
  const run = runInRounds(createRun({ arm: getScore }, size), baseline, settings);
  const [{ verdict, stop }] = computeGateResult(run, baseline, settings).arms;
  return [verdict, stop?.round ?? 'last'];
}

test.each([
  [1, 2, [1]],
  [2, 2, [2]],
  [3, 8, [2, 3]],
  [3, 18, [1, 2, 3]],
  [9, 8, [3, 5, 9]],
  [9, 18, [2, 4, 9]],
  [1000, 18, [200, 447, 1000]],
])('%i trials of %i tasks have the round boundaries %j', (trials, taskCount, boundaries) => {
  expect(computeRoundBoundaries(trials, taskCount)).toEqual(boundaries);
});

test.each([
  ['no change', createScoresWithMean(0.705), {}, ['pass', 1]],
  ['a collapse', createScoresWithMean(0.3), {}, ['regression', 1]],
  [
    'a poor first round',
    (task, trial) => createScoresWithMean(trial === 1 ? 0.68 : 0.72)(task, trial),
    {},
    ['pass', 2],
  ],
  ['a drop that two rounds show', createScoresWithMean(0.669), {}, ['regression', 2]],
  ['a small drop', createScoresWithMean(0.675), {}, ['regression', 'last']],
  ['a tolerated drop', createScoresWithMean(0.675), { tolerance: '5' }, ['pass', 1]],
  ['a narrow margin', createScoresWithMean(0.7), { margin: '3' }, ['pass', 'last']],
  ['a floor far below', createScoresWithMean(0.705), { floor: '50%' }, ['pass', 1]],
  ['a floor just above', createScoresWithMean(0.7), { floor: '72%' }, ['regression', 'last']],
  ['a floor far above', createScoresWithMean(0.7), { floor: '90%' }, ['regression', 1]],
  [
    'a guarded item that is slightly lower',
    createScoresWithMean(0.682),
    { 'never-regress': 'unit-0', tolerance: '5' },
    ['pass', 'last'],
  ],
  ['a guarded item that is lower nowhere', createScoresWithMean(0.8), { 'never-regress': 'unit-0' }, ['pass', 1]],
])('returns the expected verdict and stopping round for %s', (_, getScore, settings, expected) => {
  expect(getVerdictAndRound(getScore, settings)).toEqual(expected);
});

test('only an arm that is declared deterministic is compared exactly before its last round', () => {
  const oneTask = { tasks: 1 };
  const baseline = createRun({ arm: () => 0.8 }, oneTask);
  expect(getVerdictAndRound(() => 0.7, { deterministic: 'arm' }, baseline, oneTask)).toEqual(['regression', 1]);
  expect(getVerdictAndRound(() => 0.8, { deterministic: 'arm' }, baseline, oneTask)).toEqual(['pass', 1]);
  expect(getVerdictAndRound(() => 0.7, {}, baseline, oneTask)).toEqual(['regression', 'last']);
});

test.each([
  [12, 'last'],
  [18, 2],
  [40, 1],
])('%i pass/fail tasks that all pass rule out a margin of 10 points after round %s', (tasks, round) => {
  expect(getVerdictAndRound(() => 1, { margin: '10' }, createRun({ arm: () => 1 }, { tasks }), { tasks })).toEqual([
    'pass',
    round,
  ]);
});

test('arms stop separately, and one with no baseline runs all its trials in the first round', () => {
  const baseline = createRun({
    same: createScoresWithMean(0.7),
    broken: createScoresWithMean(0.7),
    unclear: createScoresWithMean(0.7),
  });
  const completeRun = createRun({
    same: createScoresWithMean(0.72),
    broken: createScoresWithMean(0.2),
    unclear: createScoresWithMean(0.675),
    added: createScoresWithMean(0.7),
  });
  const { pending } = planNextRound({ ...completeRun, results: [] }, baseline, DEFAULT_SETTINGS);
  expect(pending.filter(({ round }) => round === 1)).toHaveLength(3 * 18 + 54);
  const run = runInRounds(completeRun, baseline);
  const stop = { round: 1, rounds: 3, saved: 36 };
  expect(
    Object.fromEntries(computeGateResult(run, baseline, DEFAULT_SETTINGS).arms.map((arm) => [arm.id, arm.stop])),
  ).toEqual({
    same: stop,
    broken: stop,
    unclear: null,
    added: null,
  });
  expect(summarizeRun(run).complete).toBe(true);
});

describe('a run that stopped early', () => {
  const run = runInRounds(createRun({ arm: createScoresWithMean(0.705) }), BASELINE);

  test('is inconclusive against a baseline for which the stop is not justified, and continues with the next round', () => {
    const otherBaseline = createRun({ arm: createScoresWithMean(0.725) });
    for (const accepted of [false, true]) {
      expect(
        computeGateResult(run, otherBaseline, gateSettingsSchema.parse({ floor: '72%' }), { accepted }).verdict,
      ).toBe('inconclusive');
    }
    expect(computeGateResult(run, otherBaseline, DEFAULT_SETTINGS)).toMatchObject({
      verdict: 'inconclusive',
      arms: [{ stop: null }],
    });
    expect(planNextRound(run, otherBaseline, DEFAULT_SETTINGS).pending).toMatchObject(
      createRange(18).map(() => ({ number: 2, round: 2 })),
    );
  });

  test('is not a valid baseline', () => {
    expect(computeGateResult(BASELINE, run, DEFAULT_SETTINGS)).toMatchObject({
      verdict: 'inconclusive',
      reason: expect.stringContaining('baseline stopped early'),
    });
    expect(findIncomparabilityReason(BASELINE.planned, run)).toContain('stopped early');
  });
});

test('forecasts the trials of an unchanged arm, which are more if a margin is hard to rule out', () => {
  const baseline = createRun({ stable: createScoresWithMean(0.7), noisy: (task, trial) => (task + trial) % 2 });
  const forecast = (settings) =>
    forecastTrialCounts({ planned: baseline.planned, results: [] }, baseline, gateSettingsSchema.parse(settings));
  for (const trialCount of forecast({}).values()) expect(trialCount).toSatisfy((count) => count > 18 && count < 32);
  expect(forecast({ margin: '10' }).get('noisy')).toBeGreaterThan(45);
});

describe('for any scores', () => {
  const caseArbitrary = fc
    .record({
      seed: fc.nat(),
      tasks: fc.integer({ min: 1, max: 10 }),
      trials: fc.integer({ min: 1, max: 5 }),
      change: fc.constantFrom(0, 0, 0.1, -0.03, -0.4),
      rawSettings: fc.constantFrom({}, {}, { floor: '65%' }, { 'never-regress': 'unit-0' }),
    })
    .map(({ seed, change, rawSettings, ...size }) => {
      const sampleNoise = randomNormal.source(randomLcg(seed))(0, 0.04);
      const createScoreFunctions = (shift) => ({
        first: () => 0.7 + shift + sampleNoise(),
        second: () => 0.7 + sampleNoise(),
      });
      const [baseline, completeRun] = [
        createRun(createScoreFunctions(0), size),
        createRun(createScoreFunctions(change), size),
      ];
      const settings = gateSettingsSchema.parse(rawSettings);
      return { baseline, completeRun, settings, run: runInRounds(completeRun, baseline, settings) };
    });
  const assertForAllCases = (check) => fc.assert(fc.property(caseArbitrary, fc.nat(), check), { seed: 9, numRuns: 40 });

  test("an arm stops only on a conclusive verdict, accepted or not, and otherwise gets the complete run's result", async () => {
    await assertForAllCases(({ baseline, completeRun, settings, run }) => {
      const completeArms = computeGateResult(completeRun, baseline, settings).arms;
      for (const arm of computeGateResult(run, baseline, settings).arms) {
        if (arm.stop) expect(arm.verdict).not.toBe('inconclusive');
        else expect(arm).toEqual(completeArms.find(({ id }) => id === arm.id));
      }
      const accepted = computeGateResult(run, baseline, settings, { accepted: true }).arms;
      expect(accepted.filter(({ stop, verdict }) => stop && verdict === 'inconclusive')).toEqual([]);
    });
  });

  test('a run that is interrupted at any trial does not pass, and resumes to the same result', async () => {
    await assertForAllCases(({ baseline, completeRun, settings, run }, index) => {
      const results = run.results.slice(0, index % run.results.length);
      const { planned } = planNextRound({ planned: completeRun.planned, results }, baseline, settings);
      expect(computeGateResult({ planned, results }, baseline, settings, { accepted: true }).verdict).not.toBe('pass');
      const resumed = runInRounds({ ...completeRun, planned }, baseline, settings, results);
      expect(resumed.planned).toEqual(run.planned);
      expect(resumed.results.map(formatResultKey).sort()).toEqual(run.results.map(formatResultKey).sort());
    });
  });

  test('a lost or unscored trial prevents a pass, and is the only pending trial', async () => {
    await assertForAllCases(({ baseline, settings, run }, index) => {
      const lostResult = run.results[index % run.results.length];
      const replacement = index % 2 ? [] : [{ ...lostResult, status: 'unscored', items: [] }];
      const incompleteRun = {
        ...run,
        results: run.results.flatMap((result) => (result === lostResult ? replacement : result)),
      };
      const { planned, pending } = planNextRound(incompleteRun, baseline, settings);
      expect(pending).toMatchObject([{ arm: lostResult.arm.id, task: lostResult.task.id, number: lostResult.trial }]);
      for (const plan of [run.planned, planned]) {
        expect(
          computeGateResult({ ...incompleteRun, planned: plan }, baseline, settings, { accepted: true }).verdict,
        ).not.toBe('pass');
      }
    });
  });

  test('a lost round does not pass, even if the plan records an early stop', async () => {
    await assertForAllCases(({ baseline, settings, run }) => {
      const [firstBoundary] = computeRoundBoundaries(run.planned[0].trials, run.planned.length / 2);
      const results = run.results.filter(({ trial }) => trial <= firstBoundary);
      if (results.length === run.results.length) return;
      const planned = run.planned.map((entry) => ({ ...entry, stoppedAt: firstBoundary }));
      expect(computeGateResult({ planned, results }, baseline, settings, { accepted: true }).verdict).not.toBe('pass');
    });
  });
});
