// The t test is too liberal for pass/fail scores, for rare failures, and for trials that agree by chance. A drop must
// therefore pass a test that assumes no distribution too: a permutation test, stratified by task.
import { randomLcg } from 'd3-random';
import jStat from 'jstat';
import { computeSum, EPSILON } from '../statistics.ts';
import { computeMeanOverTasks, getVarianceFactor, isPassFail, type TaskSample } from './t-test.ts';

const PERMUTATION_COUNT = 4000;
/** The lowest level that `PERMUTATION_COUNT` resolves. Below it, the t test alone makes the gate stricter. */
const MIN_ALPHA = 0.002;
/** Sampling stops early once the running p-value is this many standard errors below the significance level. */
const EARLY_EXIT_STANDARD_ERRORS = 4.5;

/** Returns the smallest p-value that a permutation test can have with samples of these sizes. */
export const computeMinPValue = (sizes: [beforeCount: number, afterCount: number][]) =>
  sizes.reduce((product, [before, after]) => product / jStat.combination(before + after, after), 1);

export const listSampleSizes = (samples: TaskSample[]) =>
  samples.map(({ before, after }): [number, number] => [before.length, after.length]);

/**
 * Tests the null hypothesis that the mean change is at least `limit`. The same arguments always give the same result.
 *
 * @param separationAlpha The level that applies instead of `alpha` if every trial of the run is below every trial of
 *   the baseline. Small samples cannot give a stronger result than that.
 */
export function isPermutationSignificant(samples: TaskSample[], limit: number, alpha: number, separationAlpha = 0) {
  const level = Math.max(alpha, MIN_ALPHA);
  const strata = samples
    .map((sample) => {
      const after = sample.after.map((value) => value - limit);
      return { ...sample, after, values: Float64Array.from([...after, ...sample.before]).sort() };
    })
    .filter(({ values }) => (values.at(-1) as number) - (values[0] as number) > EPSILON);
  const minPValue = computeMinPValue(listSampleSizes(strata));
  if (strata.every(({ before, after }) => Math.max(...after) < Math.min(...before) - EPSILON)) {
    return minPValue <= Math.max(level, separationAlpha) + EPSILON;
  }

  // A task's difference equals its variance factor times the sum of the run's values, minus a constant.
  const weights = strata.map(getVarianceFactor);
  const observed = computeSum(strata.map(({ after }, index) => (weights[index] as number) * computeSum(after)));
  // The seed derives from the data, since a fixed seed would bias every verdict on a suite in the same direction.
  const random = randomLcg(Math.round(observed * 1e6));
  let extremeCount = 0;
  for (let permutationCount = 1; permutationCount <= PERMUTATION_COUNT; permutationCount++) {
    let statistic = 0;
    for (const [index, { values, after }] of strata.entries()) {
      statistic += (weights[index] as number) * sumRandomSubset(values, after.length, random);
    }
    // A tie counts half (the mid-p value), since pass/fail scores would otherwise use only a part of the level.
    if (statistic <= observed + EPSILON) extremeCount += statistic < observed - EPSILON ? 1 : 0.5;
    // The p-value is (extremeCount + 1) / (PERMUTATION_COUNT + 1), and further permutations can only increase it.
    if (extremeCount + 1 > level * (PERMUTATION_COUNT + 1)) return false;
    const criticalCount = level * permutationCount;
    if (extremeCount < criticalCount - EARLY_EXIT_STANDARD_ERRORS * Math.sqrt(criticalCount)) break;
  }
  return true;
}

/** Reorders `values` with a partial Fisher-Yates shuffle, because copying them would take most of the gate's time. */
function sumRandomSubset(values: Float64Array, sampleSize: number, random: () => number): number {
  let total = 0;
  for (let index = 0; index < sampleSize; index++) {
    const swapIndex = index + Math.floor(random() * (values.length - index));
    const value = values[swapIndex] as number;
    values[swapIndex] = values[index] as number;
    values[index] = value;
    total += value;
  }
  return total;
}

/**
 * A floor has no baseline to permute with. Returns the binomial probability of a pass rate of at most `passRate` if
 * every trial passes with the probability `floor`, or 0 if the scores are not pass/fail.
 */
export function computeBinomialPValue(
  samples: TaskSample[],
  floor: number,
  passRate = computeMeanOverTasks(samples, 'after'),
): number {
  if (!isPassFail(samples)) return 0;
  const trialCount = Math.floor(samples.length ** 2 / computeSum(samples.map(getVarianceFactor)) + EPSILON);
  return jStat.binomial.cdf(Math.ceil(passRate * trialCount - EPSILON), trialCount, floor);
}
