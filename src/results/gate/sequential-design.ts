// The group sequential design of a comparison: when its trials are analyzed, what each analysis may conclude, and which
// drop it detects. docs/internals/gate-statistics.md has the error rates that these constants produce.
import jStat from 'jstat';
import { computeSampleMean, EPSILON } from '../statistics.ts';
import { computeMinPValue } from './exact-test.ts';
import type { GateSettings } from './settings.ts';
import {
  computeMarginOfError,
  computeMeanOverTasks,
  computeObservedVariance,
  isPassFail,
  type TaskSample,
} from './t-test.ts';

/** The number of rounds is fixed because a workflow has a fixed number of jobs. */
export const COMPARISON_ROUNDS = 3;
/** The statistical power at which a drop counts as detectable. */
export const POWER = 0.8;
/** With fewer trials in all, a first round would often miss an agent that has begun to fail one trial in five. */
const MIN_FIRST_ROUND_TRIALS = 18;

/**
 * Returns the cumulative number of trials per task after each round.
 *
 * @param isExact Whether the arm has no noise, so that one trial of each task can decide.
 */
export function computeRoundBoundaries(maxTrials: number, taskCount: number, isExact = false): number[] {
  const smallSuiteTrials = Math.min(
    Math.ceil(MIN_FIRST_ROUND_TRIALS / taskCount),
    Math.max(2, Math.ceil(maxTrials / 3)),
  );
  const firstBoundary = isExact ? 1 : Math.min(maxTrials, Math.max(Math.ceil(maxTrials / 5), smallSuiteTrials));
  return [...new Set([firstBoundary, Math.round(Math.sqrt(firstBoundary * maxTrials)), maxTrials])];
}

/** Before the last round, a check finds a regression at this fraction of its significance level. */
export const INTERIM_ALPHA_FRACTION = 0.25;

/**
 * Returns the p-value above which a check needs no more trials, after `totalTrials` of them over all tasks. It falls as
 * they add up, because each further round costs more, and the drops that it could still find are smaller.
 */
export const getFutilityPValue = (totalTrials: number) => Math.min(0.45, Math.max(0.1, 1 / Math.sqrt(totalTrials)));

/** What determines the sensitivity of a comparison. */
export interface ComparisonDesign {
  taskCount: number;
  /** The number of trials per task in the baseline. */
  baselineTrials: number;
  /** The number of the run's trials per task at each analysis. */
  roundBoundaries: number[];
  /** The baseline's RPR. */
  meanScore: number;
  /** The variance of one trial's score. */
  variance: number;
  /**
   * Whether a drop is assumed to consist of trials that score 0, which adds noise, instead of slightly lower scores.
   */
  dropsByFailure: boolean;
}

/** Describes the comparison of `samples`. If they show no noise, only failing trials would be seen as a drop. */
export function describeDesign(samples: TaskSample[], roundBoundaries: number[]): ComparisonDesign {
  const variance = computeObservedVariance(samples);
  return {
    taskCount: samples.length,
    baselineTrials: Math.round(computeSampleMean(samples.map(({ before }) => before.length))),
    roundBoundaries,
    meanScore: computeMeanOverTasks(samples, 'before'),
    variance,
    dropsByFailure: variance === 0 || isPassFail(samples),
  };
}

/** Returns the variance of the measured change after `trialCount` trials per task, if the true drop is `drop`. */
export function computeChangeVariance(design: ComparisonDesign, trialCount: number, drop: number) {
  const { taskCount, baselineTrials, meanScore, variance, dropsByFailure } = design;
  const failureRate = dropsByFailure && meanScore > 0 ? Math.min(1, drop / meanScore) : 0;
  const runVariance = (1 - failureRate) * (variance + failureRate * meanScore ** 2);
  const pooledVariance = (baselineTrials * variance + trialCount * runVariance) / (baselineTrials + trialCount);
  const degreesOfFreedom = Math.max(1, taskCount - 1, taskCount * (baselineTrials + trialCount - 2));
  return {
    actual: { variance: (variance / baselineTrials + runVariance / trialCount) / taskCount, degreesOfFreedom },
    /** The variance that the t test will estimate. */
    estimated: { variance: (pooledVariance * (1 / baselineTrials + 1 / trialCount)) / taskCount, degreesOfFreedom },
  };
}

/** Returns whether no result of these sample sizes could be significant at `separationAlpha`. */
export const isTooSmall = (sizes: [beforeCount: number, afterCount: number][], separationAlpha: number) =>
  computeMinPValue(sizes) > separationAlpha + EPSILON;

/**
 * Approximates the smallest true drop that the comparison reports as a regression with the probability `POWER`.
 *
 * @param alpha The significance level of the test of RPR.
 * @returns Null if not even a drop to 0 is that likely to be found.
 */
export function computeDetectableDrop(design: ComparisonDesign, alpha: number, settings: GateSettings): number | null {
  const { taskCount, baselineTrials, roundBoundaries, meanScore, dropsByFailure } = design;
  const maxTrials = roundBoundaries.at(-1) as number;
  if (isTooSmall(Array(taskCount).fill([baselineTrials, maxTrials]), 1 - settings.confidence)) return null;

  // A drop must get past every analysis, so with several, each may lose only a part of the power.
  const power = roundBoundaries.length > 1 ? (1 + 2 * POWER) / 3 : POWER;
  function computeRequiredDrop(trialCount: number, drop: number): number {
    const pValue = trialCount < maxTrials ? getFutilityPValue(taskCount * trialCount) : alpha;
    const { actual, estimated } = computeChangeVariance(design, trialCount, drop);
    return computeMarginOfError(estimated, 1 - pValue) + computeMarginOfError(actual, power);
  }

  // The permutation test needs this many failures in the run, even if the baseline has none.
  const totalTrials = taskCount * maxTrials;
  const failureCount = Math.min(
    totalTrials,
    Math.ceil(Math.log(alpha) / Math.log(maxTrials / (baselineTrials + maxTrials))),
  );
  const minDrop = dropsByFailure ? meanScore * jStat.beta.inv(POWER, failureCount, totalTrials - failureCount + 1) : 0;

  // The variance depends on the drop, so this iterates to a fixed point.
  let drop = minDrop;
  for (let iteration = 0; iteration < (dropsByFailure ? 8 : 1); iteration++) {
    drop = Math.max(minDrop, ...roundBoundaries.map((trialCount) => computeRequiredDrop(trialCount, drop)));
  }
  return drop > 0 && settings.tolerance + drop <= meanScore ? settings.tolerance + drop : null;
}
