// Simulates agents whose true scores are known, and judges their pull requests with the real gate, as the Action does.
import { randomExponential, randomLcg, randomLogNormal, randomNormal } from 'd3-random';
import {
  applyConfirmation,
  computeFreshAllowance,
  type FreshRuns,
  type GateInput,
} from '../src/results/gate/confirmation.ts';
import { simulateRounds } from '../src/results/gate/forecast.ts';
import { computeGateResult } from '../src/results/gate/gate.ts';
import type { PendingTrial } from '../src/results/gate/rounds.ts';
import { gateSettingsSchema } from '../src/results/gate/settings.ts';
import type { ItemResult, RunResults, TrialResult } from '../src/results/schema.ts';
import { PIBENCH_PAPER_RESULTS } from '../test/fixtures/pibench-paper-results.ts';

/** The with-skill scores of Kimi K2.7 Code on the 18 tasks of the Alipay-PIBench paper. */
export const KIMI_MEANS = PIBENCH_PAPER_RESULTS.filter(({ model }) => model.startsWith('Kimi')).flatMap((row) =>
  row.with.rpr.map((rpr) => rpr / 100),
);
const NOISE_STANDARD_DEVIATION = 0.1;
/** The standard deviation of the logarithm of a trial's cost. One trial in ten costs over twice the median. */
const COST_NOISE = 0.55;

/** The critical item's part of a trial's RPR. A fall of 40 points in the safe rate costs 1 point of RPR. */
const CRITICAL_ITEM_WEIGHT = 0.025;

const clampScore = (score: number) => Math.min(1, Math.max(0, score));

/** Each model returns a sampler, which maps a task's mean to a trial's score. */
const NOISE_MODELS = {
  normal(random: () => number) {
    const sampleNoise = randomNormal.source(random)(0, NOISE_STANDARD_DEVIATION);
    return (mean: number) => clampScore(mean + sampleNoise());
  },
  /** Most scores are slightly above the mean, and a few are far below it. */
  skewed(random: () => number) {
    const sampleLoss = randomExponential.source(random)(1 / NOISE_STANDARD_DEVIATION);
    return (mean: number) => clampScore(mean + NOISE_STANDARD_DEVIATION - sampleLoss());
  },
  'pass/fail': (random: () => number) => (mean: number) => Number(random() < mean),
  /** A trial scores about 95% or fails entirely. */
  bimodal(random: () => number) {
    const sampleScore = randomNormal.source(random)(0.95, 0.03);
    return (mean: number) => (random() < mean / 0.95 ? clampScore(sampleScore()) : 0);
  },
};

/** A suite, and the trials that its comparisons have. */
export interface SuiteModel {
  /** The mean score of each task. */
  means: number[];
  noise: keyof typeof NOISE_MODELS;
  baselineTrials: number;
  maxTrials: number;
  armCount?: number;
  /** By task index, the probability that a trial is safe. Only these tasks have a critical item. */
  safeRates?: number[];
  /** The `gate` section of the config. */
  settings?: object;
}

/** How the first arm of a commit differs from the suite's means. */
export interface CommitModel {
  /** The decrease in the expected RPR. */
  drop?: number;
  /** The index of a task that always scores 0. */
  collapsedTask?: number;
  costFactor?: number;
  /** Replaces the suite's `safeRates`. */
  safeRates?: number[];
}

export const createRange = (length: number) => Array.from({ length }, (_, index) => index);

/** Clamping absorbs part of a shift in the means, so this searches for the shift that produces exactly `drop`. */
function findMeanShift(drop: number, { means, noise }: SuiteModel): number {
  function estimateMeanScore(shift: number): number {
    const sampleScore = NOISE_MODELS[noise](randomLcg(0));
    const sampleCount = 180_000;
    let sum = 0;
    for (let index = 0; index < sampleCount; index++)
      sum += sampleScore((means[index % means.length] as number) - shift);
    return sum / sampleCount;
  }
  const targetScore = estimateMeanScore(0) - drop;
  let shift = drop;
  for (let iteration = 0; iteration < 6; iteration++) shift += estimateMeanScore(shift) - targetScore;
  return shift;
}

/** @param isSafe Undefined if the task has no critical item. */
function createItems(score: number, isSafe: boolean | undefined): ItemResult[] {
  const item: ItemResult = { id: 'item', method: 'unit', outcome: score === 1 ? 'pass' : 'fail', score };
  if (isSafe === undefined) return [item];
  return [
    { ...item, weight: 1 - CRITICAL_ITEM_WEIGHT },
    {
      id: 'invariant',
      method: 'unit',
      outcome: isSafe ? 'pass' : 'fail',
      weight: CRITICAL_ITEM_WEIGHT,
      critical: true,
    },
  ];
}

type TrialSampler = (trial: Omit<PendingTrial, 'round'>) => TrialResult;

/** Creates the commits of one suite. The same `seed` gives the same results. */
export function createSimulator(suite: SuiteModel, seed: number) {
  const { means, noise, baselineTrials, maxTrials, armCount = 1 } = suite;
  const settings = gateSettingsSchema.parse(suite.settings ?? {});
  const random = randomLcg(seed);
  const sampleScore = NOISE_MODELS[noise](random);
  const sampleCost = randomLogNormal.source(random)(0, COST_NOISE);
  let commitCount = 0;

  function createCommit({ drop = 0, collapsedTask, costFactor = 1, safeRates = suite.safeRates }: CommitModel = {}) {
    const hash = (++commitCount).toString(16).padStart(40, '0');
    const shift = drop && findMeanShift(drop, suite);
    const getArm = (id: string) => ({ id, agent: 'command', digest: hash });
    const sampleTrial: TrialSampler = ({ arm, task, number }) => {
      const [isChanged, taskIndex] = [arm === '0', Number(task)];
      const mean = (means[taskIndex] as number) - (isChanged ? shift : 0);
      const score = isChanged && taskIndex === collapsedTask ? 0 : sampleScore(mean);
      const costUsd = sampleCost() * (1 + (taskIndex % 3)) * (isChanged ? costFactor : 1);
      const safeRate = (isChanged ? safeRates : suite.safeRates)?.[taskIndex];
      return {
        ...{ format: 1, task: { id: task, digest: 'digest' }, arm: getArm(arm), trial: number, status: 'graded' },
        items: createItems(score, safeRate === undefined ? undefined : random() < safeRate),
        usage: { costUsd, outputTokens: 1e4 * costUsd * Math.sqrt(sampleCost()) },
        seconds: { agent: 200 * costUsd * sampleCost() },
      };
    };
    const planRun = (trials: number): RunResults => ({
      planned: createRange(armCount).flatMap((arm) =>
        means.map((_, task) => ({ arm: getArm(`${arm}`), task: { id: `${task}`, digest: 'digest' }, trials })),
      ),
      results: [],
    });
    function sampleRun(trials: number): RunResults {
      const { planned } = planRun(trials);
      const results = planned.flatMap(({ arm, task }) =>
        createRange(trials).map((index) => sampleTrial({ arm: arm.id, task: task.id, number: index + 1 })),
      );
      return { planned, results };
    }
    return { hash, sampleTrial, planRun, sampleRun };
  }
  type Commit = ReturnType<typeof createCommit>;

  /**
   * Runs `commits.head` in rounds against `stored`, and confirms a regression with fresh trials of the other commits.
   *
   * @returns The gate's result with and without the confirmation, and the agent runs per arm of each part.
   */
  function judgePullRequest(stored: Omit<GateInput, 'run'>, commits: Record<'head' | keyof FreshRuns, Commit>) {
    const run = simulateRounds({ ...stored, run: commits.head.planRun(maxTrials) }, settings, commits.head.sampleTrial);
    const allowance = computeFreshAllowance(maxTrials, baselineTrials);
    const runs = {
      head: commits.head.planRun(maxTrials),
      baseline: commits.baseline.planRun(allowance),
      reference: commits.reference.planRun(allowance),
    };
    const unconfirmedGate = computeGateResult(run, stored.baseline, settings, stored);
    for (let confirmationRuns = 0; ;) {
      const state = applyConfirmation({ ...stored, run }, runs, runs.head.results, settings);
      if (state.pending.length === 0) {
        const gate =
          confirmationRuns > 0 ? computeGateResult(state.run, state.baseline, settings, state) : unconfirmedGate;
        return {
          gate,
          unconfirmedGate,
          runs: run.results.length / armCount,
          confirmationRuns: confirmationRuns / armCount,
        };
      }
      for (const trial of state.pending) {
        const side = trial.source ?? 'head';
        runs[side].results.push(commits[side].sampleTrial(trial));
      }
      confirmationRuns += state.pending.length;
    }
  }

  return { settings, createCommit, judgePullRequest };
}
