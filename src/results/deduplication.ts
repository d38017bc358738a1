// A reused trial is stored in two runs. When those runs are merged, it must count once.
import { getExpectedTrialCount, isGraded, type PlannedTrials, type RunResults, type TrialResult } from './schema.ts';
import { computeSum } from './statistics.ts';

/** Returns a value that all copies of a trial share, or undefined if the result has no `id` to recognize them by. */
export const getTrialIdentity = ({ id, task, judge }: TrialResult) => id && `${id} ${task.digest} ${judge}`;

/** Returns a map key for the arm and the task of a result or a plan entry. */
export const getArmTaskKey = ({ arm, task }: Record<'arm' | 'task', { id: string }>) =>
  JSON.stringify([arm.id, task.id]);

/** Of the copies of a trial, the graded original is preferred, then a reused copy, and last an unscored one. */
const getPreferenceRank = (result: TrialResult) => (isGraded(result) ? Number(result.reused ?? false) : 2);

/** Keeps one copy of each trial of merged runs, and reduces the planned trial counts by the copies that it removed. */
export function deduplicateTrials({ planned, results }: RunResults): Pick<RunResults, 'planned' | 'results'> {
  const copyGroups = [...Map.groupBy(results, (result) => getTrialIdentity(result) || result).values()];
  if (copyGroups.length === results.length) return { planned, results };
  const rankedGroups = copyGroups.map((copies) =>
    copies.toSorted((left, right) => getPreferenceRank(left) - getPreferenceRank(right)),
  );
  const duplicatesByKey = Map.groupBy(
    rankedGroups.flatMap((copies) => copies.slice(1)),
    getArmTaskKey,
  );
  return {
    results: rankedGroups.flatMap((copies) => copies.slice(0, 1)),
    planned: [...Map.groupBy(planned, getArmTaskKey)].flatMap(([key, entries]) => {
      const duplicateCount = duplicatesByKey.get(key)?.length;
      return duplicateCount ? mergePlanEntries(entries, duplicateCount) : entries;
    }),
  };
}

/** The merged entry expects at least as many trials as each run did, so that a copy cannot hide a lost trial. */
function mergePlanEntries(entries: PlannedTrials[], duplicateCount: number): PlannedTrials {
  const expectedCounts = entries.map(getExpectedTrialCount);
  const expectedCount = Math.max(computeSum(expectedCounts) - duplicateCount, ...expectedCounts);
  const trials = Math.max(expectedCount, ...entries.map((entry) => entry.trials));
  return { ...(entries[0] as PlannedTrials), trials, stoppedAt: expectedCount < trials ? expectedCount : undefined };
}
