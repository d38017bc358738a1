import { expect, test } from 'vitest';
import { createRange, createSimulator } from '../../../bench/gate-model.ts';
import {
  computeRateStandardError,
  GRADED_SUITE,
  MAIN_SCENARIOS,
  MAX_RED_RATE,
  OTHER_SCENARIOS,
  SAFETY_SCENARIOS,
  simulateDrift,
  simulatePullRequests,
} from '../../../bench/gate-scenarios.ts';

const SEED = 1;
const TIMEOUT_MS = 10 * 60_000;

const NAMED_SAFETY_SCENARIOS = SAFETY_SCENARIOS.map((scenario) => ({
  ...scenario,
  name: `critical items, ${scenario.name}`,
}));

/** A simulated rate may miss its bound by three binomial standard errors. `npm run bench:gate` is more precise. */
const computeTolerance = (rate, simulationCount) => 3 * computeRateStandardError(rate, simulationCount);

test.each([...MAIN_SCENARIOS, ...OTHER_SCENARIOS, ...NAMED_SAFETY_SCENARIOS])(
  'an unchanged arm rarely fails, even without a confirmation: $name',
  (scenario) => {
    const simulationCount = scenario.target ? 1000 : 400;
    const { red, unconfirmedRed, runs } = simulatePullRequests(scenario, {}, simulationCount, SEED);
    expect(Math.max(red, unconfirmedRed)).toBeLessThan(MAX_RED_RATE + computeTolerance(MAX_RED_RATE, simulationCount));
    if (scenario.target) expect(runs).toBeLessThan(1.04 * scenario.target.maxRuns);
  },
  TIMEOUT_MS,
);

test.each([...MAIN_SCENARIOS, ...NAMED_SAFETY_SCENARIOS.filter(({ target }) => target)])(
  'a regression is caught: $name',
  (scenario) => {
    const { minCaught } = scenario.target;
    const { caught } = simulatePullRequests(scenario, scenario.change, 250, SEED);
    expect(caught).toBeGreaterThan(minCaught - computeTolerance(minCaught, 250));
  },
  TIMEOUT_MS,
);

test.each(MAIN_SCENARIOS.filter(({ noise }) => noise !== 'bimodal'))(
  'the reported detectable drop is caught in about 4 of 5 runs: $name',
  (scenario) => {
    const { detectableDrop } = simulatePullRequests(scenario, {}, 100, SEED);
    const { caught } = simulatePullRequests(scenario, { drop: detectableDrop }, 200, SEED);
    expect(Math.abs(caught - 0.8)).toBeLessThan(0.12);
  },
  TIMEOUT_MS,
);

test('successive 2-point drops are stopped by the fourth', { timeout: TIMEOUT_MS }, () => {
  expect(simulateDrift(GRADED_SUITE, 200, SEED)).toBeGreaterThan(0.9 - computeTolerance(0.9, 200));
});

test('confirmation keeps a lucky baseline from failing half of all pull requests', { timeout: TIMEOUT_MS }, () => {
  const { createCommit, judgePullRequest } = createSimulator(GRADED_SUITE, SEED);
  const [base, head] = [createCommit(), createCommit()];
  // Stored trials that are 5 points better than their commit.
  const baseline = createCommit({ drop: -0.05 }).sampleRun(9);
  const outcomes = createRange(20).map(() => judgePullRequest({ baseline }, { head, baseline: base, reference: base }));
  const countRed = (key) => outcomes.filter((outcome) => outcome[key].verdict !== 'pass').length;
  expect(countRed('unconfirmedGate')).toBeGreaterThanOrEqual(10);
  expect(countRed('gate')).toBeLessThanOrEqual(3);
});
