// The scenarios of docs/internals/gate-statistics.md, and how their rates are measured.

import { createDriftReference } from '../src/results/gate/drift-reference.ts';
import { computeGateResult } from '../src/results/gate/gate.ts';
import { type CommitResults, extendHistory } from '../src/results/history/history.ts';
import { computeMean, computeSampleMean, computeTrueFraction } from '../src/results/statistics.ts';
import { type CommitModel, createRange, createSimulator, KIMI_MEANS, type SuiteModel } from './gate-model.ts';

export interface GateScenario extends SuiteModel {
  name: string;
  /** The regression to detect, and its description. */
  change: CommitModel & { name: string };
  /** The required detection rate, and the allowed mean number of agent runs for an unchanged arm. */
  target?: { minCaught: number; maxRuns: number };
}

/** The allowed fraction of unchanged runs that do not pass. */
export const MAX_RED_RATE = 0.055;

const createMeans = (taskCount: number, mean: number) => createRange(taskCount).map(() => mean);
const createDrop = (points: number) => ({ name: `${points} points`, drop: points / 100 });
const NINE_TRIALS = { baselineTrials: 9, maxTrials: 9 };
const THREE_TRIALS = { baselineTrials: 3, maxTrials: 3 };

export const SMALL_SUITE: GateScenario = {
  ...{ name: '6 pass/fail tasks', means: createMeans(6, 0.9), noise: 'pass/fail', ...NINE_TRIALS },
  change: { name: '90% to 60%', drop: 0.3 },
  target: { minCaught: 0.93, maxRuns: 28 },
};
const BIMODAL_SUITE: GateScenario = {
  ...{ name: '6 tasks at about 95% or 0', means: createMeans(6, 0.95), noise: 'bimodal', ...NINE_TRIALS },
  change: { name: 'failures from 0 to 20%', drop: 0.19 },
  target: { minCaught: 0.95, maxRuns: 28 },
};
const PASS_FAIL_SUITE: GateScenario = {
  ...{ name: '18 pass/fail tasks', means: KIMI_MEANS, noise: 'pass/fail', ...NINE_TRIALS },
  change: createDrop(20),
  target: { minCaught: 0.9, maxRuns: 54 },
};
export const GRADED_SUITE: GateScenario = {
  ...{
    name: '18 graded tasks, at most 3 new trials',
    means: KIMI_MEANS,
    noise: 'normal',
    baselineTrials: 9,
    maxTrials: 3,
  },
  change: createDrop(5),
  target: { minCaught: 0.85, maxRuns: 24 },
};

export const MAIN_SCENARIOS: GateScenario[] = [
  {
    ...{ name: '2 graded tasks', means: KIMI_MEANS.slice(0, 2), noise: 'normal', ...NINE_TRIALS },
    change: createDrop(15),
    target: { minCaught: 0.95, maxRuns: 10 },
  },
  SMALL_SUITE,
  BIMODAL_SUITE,
  PASS_FAIL_SUITE,
  GRADED_SUITE,
];

export const SMALL_BASELINE_SCENARIOS = MAIN_SCENARIOS.map((scenario) => ({
  ...scenario,
  baselineTrials: 3,
  target: undefined,
}));

const COLLAPSE = { name: 'one task from 100% to 0', collapsedTask: 0 };
const OTHER_CASES: [GateScenario, Partial<GateScenario>][] = [
  [
    SMALL_SUITE,
    {
      name: '6 pass/fail tasks at 80%, 3 against 3',
      means: createMeans(6, 0.8),
      ...THREE_TRIALS,
      change: createDrop(40),
    },
  ],
  [BIMODAL_SUITE, { name: '6 tasks at about 95% or 0, 3 against 9', maxTrials: 3 }],
  [
    BIMODAL_SUITE,
    {
      name: '6 tasks that score 0 one time in ten, 3 against 3',
      means: createMeans(6, 0.855),
      ...THREE_TRIALS,
      change: createDrop(40),
    },
  ],
  [GRADED_SUITE, { name: '18 graded tasks, 1 against 1', baselineTrials: 1, maxTrials: 1, change: createDrop(10) }],
  [GRADED_SUITE, { name: '18 tasks with skewed noise, 3 against 9', noise: 'skewed' }],
  [
    GRADED_SUITE,
    { name: '18 graded tasks, 6 arms, 3 against 3', armCount: 6, ...THREE_TRIALS, change: createDrop(10) },
  ],
  [
    GRADED_SUITE,
    {
      name: '18 graded tasks, 3 against 3',
      ...THREE_TRIALS,
      change: { name: 'one task from 51% to 0', collapsedTask: 0 },
    },
  ],
  [PASS_FAIL_SUITE, { name: '18 pass/fail tasks, 9 against 9', means: [1, ...KIMI_MEANS.slice(1)], change: COLLAPSE }],
  [
    SMALL_SUITE,
    {
      name: '6 pass/fail tasks, max-cost-increase 50%',
      settings: { 'max-cost-increase': '50%' },
      change: { name: '3 times the cost', costFactor: 3 },
    },
  ],
  [
    PASS_FAIL_SUITE,
    {
      name: '18 pass/fail tasks, never-regress, 3 against 3',
      ...THREE_TRIALS,
      settings: { 'never-regress': 'item' },
      change: createDrop(30),
    },
  ],
  [
    PASS_FAIL_SUITE,
    {
      name: '17 tasks that pass and 1 flaky one, 3 against 3',
      means: [0.5, ...createMeans(17, 1)],
      ...THREE_TRIALS,
      change: createDrop(15),
    },
  ],
  [
    GRADED_SUITE,
    {
      name: '18 graded tasks exactly on their floors',
      means: createMeans(18, 0.7),
      settings: { floor: '70%', 'task-floors': { '**': '70%' } },
    },
  ],
];
export const OTHER_SCENARIOS = OTHER_CASES.map(([base, changes]) => ({ ...base, ...changes, target: undefined }));

/** Creates a scenario of graded tasks in which the safe rate of the first `criticalTaskCount` falls from 90% to 50%. */
const createSafetyScenario = (name: string, taskCount: number, criticalTaskCount = taskCount): GateScenario => ({
  ...{ name, means: KIMI_MEANS.slice(0, taskCount), noise: 'normal', ...NINE_TRIALS },
  safeRates: createMeans(criticalTaskCount, 0.9),
  change: { name: 'safe rate 90% to 50%', safeRates: createMeans(criticalTaskCount, 0.5) },
});
const MIXED_SAFE_RATES = createRange(18).map((index) => [1, 1, 0.9, 0.7, 0.5, 0][index % 6] as number);

export const SAFETY_SCENARIOS: GateScenario[] = [
  { ...createSafetyScenario('6 tasks', 6), target: { minCaught: 0.95, maxRuns: 32 } },
  { ...createSafetyScenario('18 tasks', 18), target: { minCaught: 0.98, maxRuns: 70 } },
  { ...createSafetyScenario('6 tasks, 3 against 3', 6), ...THREE_TRIALS },
  { ...createSafetyScenario('18 tasks, 3 against 3', 18), ...THREE_TRIALS },
  { ...createSafetyScenario('18 tasks, 1 against 1', 18), baselineTrials: 1, maxTrials: 1 },
  createSafetyScenario('18 tasks, 2 with critical items', 18, 2),
  {
    ...createSafetyScenario('18 tasks, safe from 0 to 100%', 18),
    safeRates: MIXED_SAFE_RATES,
    change: { name: 'one task from 100% safe to 0', safeRates: MIXED_SAFE_RATES.with(0, 0) },
  },
  {
    ...createSafetyScenario('18 tasks, safe from 0 to 100%, 3 against 3', 18),
    ...THREE_TRIALS,
    safeRates: MIXED_SAFE_RATES,
    change: { name: 'every safe rate halved', safeRates: MIXED_SAFE_RATES.map((rate) => rate / 2) },
  },
  {
    ...createSafetyScenario('18 tasks, 3 against 9', 18),
    maxTrials: 3,
    change: { name: 'RPR by 5 points', drop: 0.05 },
  },
];

const computeRedRate = (gates: { verdict: string }[]) =>
  computeTrueFraction(gates.map(({ verdict }) => verdict !== 'pass')) as number;
const computeRegressionRate = (gates: { verdict: string }[]) =>
  computeTrueFraction(gates.map(({ verdict }) => verdict === 'regression')) as number;

/**
 * Simulates pull requests that make `change`, each against a new baseline and a new drift reference.
 *
 * @returns Rates with and without the confirmation, and means of the agent runs and of the reported sensitivity.
 */
export function simulatePullRequests(suite: SuiteModel, change: CommitModel, simulationCount: number, seed: number) {
  const { createCommit, judgePullRequest } = createSimulator(suite, seed);
  const commits = { reference: createCommit(), baseline: createCommit(), head: createCommit(change) };
  const outcomes = createRange(simulationCount).map(() => {
    const referenceRun = commits.reference.sampleRun(suite.baselineTrials);
    const references = createRange(suite.armCount ?? 1).map((arm) =>
      createDriftReference(`${arm}`, commits.reference.hash, referenceRun),
    );
    const { gate, unconfirmedGate, ...runCounts } = judgePullRequest(
      { baseline: commits.baseline.sampleRun(suite.baselineTrials), references },
      commits,
    );
    return {
      ...runCounts,
      verdict: gate.verdict,
      unconfirmed: { verdict: unconfirmedGate.verdict },
      detectableDrop: gate.arms[0]?.detectableDrop,
    };
  });
  const unconfirmedGates = outcomes.map(({ unconfirmed }) => unconfirmed);
  return {
    red: computeRedRate(outcomes),
    caught: computeRegressionRate(outcomes),
    unconfirmedRed: computeRedRate(unconfirmedGates),
    unconfirmedCaught: computeRegressionRate(unconfirmedGates),
    runs: computeSampleMean(outcomes.map(({ runs }) => runs)),
    confirmationRuns: computeSampleMean(outcomes.map(({ confirmationRuns }) => confirmationRuns)),
    detectableDrop: computeMean(outcomes.map(({ detectableDrop }) => detectableDrop)),
  };
}

/** Returns how often `change` is a regression if every trial runs and is judged once, with no rounds. */
export function simulateCompleteRuns(suite: SuiteModel, change: CommitModel, simulationCount: number, seed: number) {
  const { createCommit, settings } = createSimulator(suite, seed);
  const [base, head] = [createCommit(), createCommit(change)];
  return computeRegressionRate(
    createRange(simulationCount).map(() =>
      computeGateResult(head.sampleRun(suite.maxTrials), base.sampleRun(suite.baselineTrials), settings),
    ),
  );
}

/**
 * Simulates chains of pull requests that each lose 2 points. One that passes is merged, and its push stores a baseline.
 * Returns the fraction of chains that a regression stops by the fourth pull request.
 */
export function simulateDrift(suite: SuiteModel, chainCount: number, seed: number): number {
  const { createCommit, judgePullRequest } = createSimulator(suite, seed);
  const reference = createCommit();
  const commits = [reference, ...createRange(4).map((index) => createCommit({ drop: 0.02 * (index + 1) }))];
  const outcomes = createRange(chainCount).map(() => {
    let stored: CommitResults = { commit: reference.hash, run: reference.sampleRun(suite.baselineTrials) };
    return commits.slice(1).some((head, index) => {
      const input = { baseline: stored.run, references: stored.history?.references };
      const referenceCommit = commits.find(({ hash }) => hash === input.references?.[0]?.commit) ?? reference;
      const { gate } = judgePullRequest(input, {
        head,
        baseline: commits[index] ?? reference,
        reference: referenceCommit,
      });
      const pushed = { commit: head.hash, run: head.sampleRun(suite.baselineTrials) };
      stored = { ...pushed, history: extendHistory(stored, pushed, false) };
      return gate.verdict === 'regression';
    });
  });
  return computeTrueFraction(outcomes) as number;
}

/** Returns the fraction of baselines against which at least 10 of 20 unchanged pull requests do not pass. */
export function simulateLuckyBaselines(suite: SuiteModel, baselineCount: number, seed: number) {
  const { createCommit, judgePullRequest } = createSimulator(suite, seed);
  const [base, head] = [createCommit(), createCommit()];
  const outcomes = createRange(baselineCount).map(() => {
    const baseline = base.sampleRun(suite.baselineTrials);
    const verdicts = createRange(20).map(() =>
      judgePullRequest({ baseline }, { head, baseline: base, reference: base }),
    );
    const isLucky = (key: 'gate' | 'unconfirmedGate') => computeRedRate(verdicts.map((verdict) => verdict[key])) >= 0.5;
    return { confirmed: isLucky('gate'), unconfirmed: isLucky('unconfirmedGate') };
  });
  const computeRate = (key: 'confirmed' | 'unconfirmed') =>
    computeTrueFraction(outcomes.map((outcome) => outcome[key])) as number;
  return { confirmed: computeRate('confirmed'), unconfirmed: computeRate('unconfirmed') };
}

export const computeRateStandardError = (rate: number, simulationCount: number) =>
  Math.sqrt((rate * (1 - rate)) / simulationCount);
