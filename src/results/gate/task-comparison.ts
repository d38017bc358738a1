import { getTrialIdentity } from '../deduplication.ts';
import { computeMean } from '../statistics.ts';
import { findMismatchReason } from './comparability.ts';
import type { DriftReference } from './drift-reference.ts';
import type { TaskChange } from './gate-result.ts';
import type { TaskSample } from './t-test.ts';
import { hasArmNeverWorked, type TaskResults, type TaskResultsById } from './task-results.ts';

/** The results of one arm on one task, in the baseline (`before`) and in the run (`after`). */
export interface TaskComparison {
  task: string;
  status: TaskChange['status'];
  before?: TaskResults;
  after?: TaskResults;
  /** The reason for the status `changed`. */
  mismatchReason?: string;
  /** For each trial in `after.graded`, whether it is a copy of one of the baseline's trials. */
  isTrialShared?: boolean[];
}

/** One arm's tasks in the baseline and in the run. */
export interface ArmComparison {
  id: string;
  comparisons: TaskComparison[];
  reference?: DriftReference;
  /** The probability of a false regression that all of the arm's checks share. */
  alpha: number;
}

/** Matches one arm's tasks in `baseline` and `run` by id. Either is undefined if that side does not have the arm. */
export function pairTasks(baseline: TaskResultsById | undefined, run: TaskResultsById | undefined): TaskComparison[] {
  const armReason = hasArmNeverWorked(baseline?.values()) ? 'has no baseline in which the agent worked' : undefined;
  return [...new Set([...(run?.keys() ?? []), ...(baseline?.keys() ?? [])])].map((task): TaskComparison => {
    const before = baseline?.get(task);
    const after = run?.get(task);
    if (!before || !after) return { task, before, after, status: before ? 'removed' : 'new' };
    const mismatchReason = armReason ?? findMismatchReason(before, after);
    if (mismatchReason) return { task, before, after, status: 'changed', mismatchReason };
    if (!before.graded.length || !after.graded.length) return { task, before, after, status: 'ungraded' };
    const baselineIdentities = new Set(before.graded.map(getTrialIdentity).filter(Boolean));
    const isTrialShared = after.graded.map((result) => baselineIdentities.has(getTrialIdentity(result)));
    return { task, before, after, isTrialShared, status: isTrialShared.every(Boolean) ? 'reused' : 'compared' };
  });
}

/** Returns whether any task is compared with the baseline, or will be once its trials are graded. */
export const hasComparableTask = (comparisons: TaskComparison[]) =>
  comparisons.some(({ status }) => status === 'compared' || status === 'ungraded');

export const computeTaskRpr = (taskResults: TaskResults | undefined) => computeMean(taskResults?.rprs ?? []);

/**
 * Converts `comparison` to a sample.
 *
 * @param getScores Returns a score for each graded trial of one side. The default is the trial's RPR.
 */
export type SampleExtractor = (
  comparison: TaskComparison,
  getScores?: (taskResults: TaskResults) => number[],
) => TaskSample;

const getRprs = ({ rprs }: TaskResults) => rprs;

/** Uses the graded trials. It omits an incomparable baseline, and counts a shared trial for the baseline only. */
export const extractObservedSample: SampleExtractor = (
  { task, status, before, after, isTrialShared },
  getScores = getRprs,
) => ({
  task,
  before: before && status !== 'changed' ? getScores(before) : [],
  after: after ? getScores(after).filter((_, index) => !isTrialShared?.[index]) : [],
});

/** Imputes the missing scores in the run's favor: 1 for each of the run's, and 0 for each of the baseline's. */
export const extractBestCaseSample: SampleExtractor = (comparison, getScores) => {
  const { task, before, after } = extractObservedSample(comparison, getScores);
  const { ungradedCount = 0, graded = [] } = comparison.before ?? {};
  const missingBeforeCount = ungradedCount + graded.length - before.length;
  const missingAfterCount = comparison.after?.ungradedCount ?? before.length + missingBeforeCount;
  return {
    task,
    before: before.concat(Array<number>(missingBeforeCount).fill(0)),
    after: after.concat(Array<number>(missingAfterCount).fill(1)),
  };
};

/** Counts shared trials for the run instead of the baseline. Floors need this, since they apply to the run alone. */
export const assignSharedTrialsToRun = (comparison: TaskComparison): TaskComparison =>
  comparison.isTrialShared?.includes(true)
    ? { task: comparison.task, status: 'new', after: comparison.after }
    : comparison;
