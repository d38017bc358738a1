import { createRecord } from '../../common/collections.ts';
import { summarizeHealth } from '../arm-health.ts';
import { computeMean } from '../statistics.ts';
import { computeItemChanges, computeStageChanges, computeTaskChanges } from './changes.ts';
import { type ArmAnalysis, computeInterval } from './drop-test.ts';
import type { ArmGateResult, RateChange, SafeRateChange } from './gate-result.ts';
import { getKindFraction } from './hypotheses.ts';
import { extractSafetySamples, listSafetyDrops } from './safety-changes.ts';
import { computeDetectableDrop, describeDesign, POWER } from './sequential-design.ts';
import { computeMeanOverTasks, estimateChange, hasBothSides, type TaskSample } from './t-test.ts';
import { computeTaskRpr, extractObservedSample, type TaskComparison } from './task-comparison.ts';
import type { TaskResults } from './task-results.ts';
import { findExpiryReason } from './trial-age.ts';
import { extractUsageSamples, USAGE_MEASURES } from './usage-samples.ts';

export type ArmMetrics = Omit<ArmGateResult, 'id' | 'verdict' | 'reason' | 'stop' | 'warnings' | 'freshTrials'>;

/** Computes the figures that a report shows beside an arm's verdict. */
export function computeArmMetrics(comparisons: TaskComparison[], analysis: ArmAnalysis): ArmMetrics {
  const comparedTasks = comparisons.filter(({ status }) => status === 'compared');
  const samples = comparedTasks.map((comparison) => extractObservedSample(comparison));
  const change = samples.length > 0 ? estimateChange(samples) : null;
  const computeSideRpr = (side: 'before' | 'after') =>
    computeMean((change ? comparedTasks : comparisons).map((comparison) => computeTaskRpr(comparison[side])));
  const baselineTasks = comparisons.flatMap(({ before }) => before ?? []);
  const tasks = computeTaskChanges(comparisons, analysis);
  return {
    reused: comparisons.flatMap(({ isTrialShared = [] }) => isTrialShared.filter(Boolean)).length,
    stale: findStalenessReason(comparedTasks, analysis),
    rpr: computeSideRpr('after'),
    baselineRpr: computeSideRpr('before'),
    delta: change?.delta ?? null,
    interval: change && computeInterval(change, analysis),
    intervalLevel: Number((1 - 2 * analysis.alpha).toFixed(12)),
    exact: analysis.isExact,
    detectableDrop: change && estimateDetectableDrop(samples, analysis),
    power: POWER,
    ...(analysis.hasCriticalItems && { safeRate: computeSafeRateChange(comparisons, analysis) }),
    usage: createRecord(
      USAGE_MEASURES.map(({ field }) => field),
      (field) => computeSideMeans(extractUsageSamples(comparedTasks, field)),
    ),
    resolveRate: computeResolveRateChange(comparedTasks, analysis),
    stages: computeStageChanges(comparedTasks),
    baselineHealth: baselineTasks.length > 0 ? summarizeHealth(baselineTasks.flatMap(({ results }) => results)) : null,
    tasks,
    items: computeItemChanges(comparedTasks, tasks, analysis),
  };
}

const computeSideMeans = (samples: TaskSample[]) =>
  samples.length > 0
    ? { before: computeMeanOverTasks(samples, 'before'), after: computeMeanOverTasks(samples, 'after') }
    : null;

function estimateDetectableDrop(samples: TaskSample[], analysis: ArmAnalysis) {
  const { settings, alpha, isExact, interim } = analysis;
  if (isExact) return settings.tolerance;
  const roundBoundaries = interim?.roundBoundaries ?? [Math.min(...samples.map(({ after }) => after.length))];
  const rprAlpha = alpha * getKindFraction('rpr', analysis);
  return computeDetectableDrop(describeDesign(samples, roundBoundaries), rprAlpha, settings);
}

/** Returns the change in the resolve rate, or null if none of `comparedTasks` records `resolved` on both sides. */
function computeResolveRateChange(comparedTasks: TaskComparison[], analysis: ArmAnalysis): RateChange | null {
  const getResolvedScores = ({ graded }: TaskResults) =>
    graded.flatMap(({ resolved }) => (typeof resolved === 'boolean' ? Number(resolved) : []));
  const samples = comparedTasks
    .map((comparison) => extractObservedSample(comparison, getResolvedScores))
    .filter(hasBothSides);
  return computeRateChange(samples, analysis);
}

function computeSafeRateChange(comparisons: TaskComparison[], analysis: ArmAnalysis): SafeRateChange {
  const computeSideRate = (side: 'before' | 'after') =>
    computeMean(comparisons.map((comparison) => computeMean(comparison[side]?.safetyScores ?? [])));
  const change = computeRateChange(extractSafetySamples(comparisons, extractObservedSample), analysis);
  return {
    ...(change ?? { before: computeSideRate('before'), after: computeSideRate('after'), delta: null, interval: null }),
    tasks: listSafetyDrops(comparisons),
  };
}

/** Returns null if `samples` is empty. */
function computeRateChange(samples: TaskSample[], analysis: ArmAnalysis): RateChange | null {
  const means = computeSideMeans(samples);
  const change = means && estimateChange(samples);
  return change && { ...means, delta: change.delta, interval: computeInterval(change, analysis) };
}

/** The baseline's age is measured at the latest trial of either side, so that the result is the same on a later day. */
function findStalenessReason(comparedTasks: TaskComparison[], { settings, isExact }: ArmAnalysis): string | null {
  if (isExact || settings.maxAgeDays === 0) return null;
  const listTimestampedResults = (side: 'before' | 'after') =>
    comparedTasks.flatMap((comparison) => comparison[side]?.graded.filter(({ ranAt }) => ranAt) ?? []);
  const baselineResults = listTimestampedResults('before');
  const latestTime = [...baselineResults, ...listTimestampedResults('after')].reduce(
    (maxTime, { ranAt = '' }) => Math.max(maxTime, Date.parse(ranAt)),
    0,
  );
  return findExpiryReason(baselineResults, settings.maxAgeDays, new Date(latestTime)) ?? null;
}
