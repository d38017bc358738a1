// A t test of a mean over tasks, stratified by task. Tasks are fixed effects: only repeating a trial is random.
import jStat from 'jstat';
import { computeSampleMean, computeSum, EPSILON, sumSquaredDeviations } from '../statistics.ts';

/** One task's value in each trial of the baseline (`before`) and the run (`after`). A floor's `before` is empty. */
export interface TaskSample {
  task: string;
  before: number[];
  after: number[];
}

export interface VarianceEstimate {
  variance: number;
  degreesOfFreedom: number;
}

export interface ChangeEstimate {
  /** The mean over tasks of the run's mean minus the baseline's, so that a drop is negative. */
  delta: number;
  /** The variance of `delta`, or null if the samples are too small for an estimate. */
  error: VarianceEstimate | null;
}

export const hasBothSides = ({ before, after }: TaskSample) => before.length > 0 && after.length > 0;

/** Returns the mean over tasks of each task's mean on `side`, so that every task has the same weight. */
export const computeMeanOverTasks = (samples: TaskSample[], side: 'before' | 'after') =>
  computeSampleMean(samples.map((sample) => computeSampleMean(sample[side])));

/** Returns whether every value in `samples` is 0 or 1. */
export const isPassFail = (samples: TaskSample[]) =>
  samples.every(({ before, after }) => [...before, ...after].every((score) => score === 0 || score === 1));

const computeDifference = ({ before, after }: TaskSample) =>
  computeSampleMean(after) - (before.length > 0 ? computeSampleMean(before) : 0);

/** Returns the variance of a task's difference, as a multiple of the variance of one trial. */
export const getVarianceFactor = ({ before, after }: TaskSample) =>
  1 / after.length + (before.length > 0 ? 1 / before.length : 0);

function estimateTaskVariance({ before, after }: TaskSample): VarianceEstimate {
  const degreesOfFreedom = Math.max(0, before.length - 1) + Math.max(0, after.length - 1);
  const sumOfSquares = sumSquaredDeviations(before) + sumSquaredDeviations(after);
  return { variance: degreesOfFreedom > 0 ? sumOfSquares / degreesOfFreedom : 0, degreesOfFreedom };
}

/** Adds independent estimates, with Satterthwaite's degrees of freedom. */
function sumVariances(terms: VarianceEstimate[]): VarianceEstimate {
  const variance = computeSum(terms.map((term) => term.variance));
  const degreesOfFreedom =
    variance > 0
      ? variance ** 2 / computeSum(terms.map((term) => term.variance ** 2 / term.degreesOfFreedom))
      : computeSum(terms.map((term) => term.degreesOfFreedom));
  return { variance, degreesOfFreedom };
}

const scaleVariance = (estimate: VarianceEstimate, factor: number) => ({
  ...estimate,
  variance: estimate.variance * factor,
});

/** Estimates the variance of one trial from the spread of the tasks' differences, as a paired t test does. */
function estimateBetweenTaskVariance(samples: TaskSample[]): VarianceEstimate | null {
  const degreesOfFreedom = samples.length - 1;
  if (degreesOfFreedom < 1) return null;
  const differenceVariance = sumSquaredDeviations(samples.map(computeDifference)) / degreesOfFreedom;
  return { variance: differenceVariance / computeSampleMean(samples.map(getVarianceFactor)), degreesOfFreedom };
}

/** Estimates the variance of one trial on a typical task: from repeated trials, if most tasks have them. */
export function estimateTrialVariance(samples: TaskSample[]): VarianceEstimate | null {
  const estimates = samples.map(estimateTaskVariance).filter(({ degreesOfFreedom }) => degreesOfFreedom > 0);
  return 2 * estimates.length > samples.length
    ? scaleVariance(sumVariances(estimates), 1 / estimates.length)
    : estimateBetweenTaskVariance(samples);
}

/**
 * Returns the variance of one trial that `samples` themselves show. It is a lower bound for any other estimate, since
 * trials can agree by chance but cannot differ by chance. A run's single trials show noise only between the tasks.
 */
export function computeObservedVariance(samples: TaskSample[]): number {
  const withinTaskVariance = computeSampleMean(samples.map((sample) => estimateTaskVariance(sample).variance));
  const hasSingleTrials = samples.every(({ after }) => after.length === 1);
  return Math.max(withinTaskVariance, (hasSingleTrials && estimateBetweenTaskVariance(samples)?.variance) || 0);
}

/**
 * Estimates the mean change over `samples`.
 *
 * @param trialVariance The variance of one trial, which may be estimated from a larger set of samples.
 */
export function estimateChange(samples: TaskSample[], trialVariance = estimateTrialVariance(samples)): ChangeEstimate {
  const meanDifference = computeSampleMean(samples.map(computeDifference));
  const delta = Math.abs(meanDifference) > EPSILON ? meanDifference : 0;
  if (!trialVariance) return { delta, error: null };
  const variance = Math.max(computeObservedVariance(samples), trialVariance.variance);
  const factor = computeSum(samples.map(getVarianceFactor)) / samples.length ** 2;
  return { delta, error: scaleVariance({ ...trialVariance, variance }, factor) };
}

/** Returns the one-sided p-value of the null hypothesis that the true change is at least `limit`, or 1 if unknown. */
export function computePValue({ delta, error }: ChangeEstimate, limit: number): number {
  if (!error) return 1;
  if (error.variance === 0) return Number(delta >= limit - EPSILON);
  return jStat.studentt.cdf((delta - limit) / Math.sqrt(error.variance), error.degreesOfFreedom);
}

/** Returns the one-sided bound that the sampling error stays below with `probability`. */
export const computeMarginOfError = ({ variance, degreesOfFreedom }: VarianceEstimate, probability: number) =>
  variance > 0 ? jStat.studentt.inv(probability, degreesOfFreedom) * Math.sqrt(variance) : 0;
