// Scores are comparable only if they have the same task version, methods, judge and sandbox kind.
import { listItemMethods } from '../rpr.ts';
import type { PlannedTrials, RunResults, TrialResult } from '../schema.ts';
import { formatSentence, quoteName } from './finding.ts';
import { hasArmNeverWorked, indexResultsByArm, type TaskResults } from './task-results.ts';

/**
 * The sandbox kind and the judge of a planned run. An undefined field is not checked, and a null `judge` means none.
 */
interface GradingConditions {
  sandbox?: TrialResult['sandbox'];
  judge?: string | null;
}

const hasDistinctValues = (values: unknown[]) => new Set(values.filter((value) => value !== undefined)).size > 1;

/**
 * Returns the trial's judge, or undefined if it needed none. Returns null if it has `llm` items but names no judge, so
 * that it differs from every trial that names one.
 */
const getJudge = ({ judge, items }: TrialResult) =>
  judge ?? (items.some(({ method }) => method === 'llm') ? null : undefined);

/**
 * Checks whether all trials in `sides`, which are results of the same task, are comparable with each other.
 *
 * @returns Undefined if they are, and otherwise the reason, as a clause that can follow "task X".
 */
export function findMismatchReason(...sides: TaskResults[]): string | undefined {
  const graded = sides.flatMap((side) => side.graded);
  if (hasDistinctValues([...sides, ...graded].map(({ task }) => task.digest))) {
    return 'is not the same version on both sides';
  }
  if (hasDistinctValues(graded.map(({ items }) => listItemMethods(items).join()))) {
    return 'was graded by different methods';
  }
  if (hasDistinctValues(graded.map(getJudge))) return 'was graded by different judges';
  if (hasDistinctValues(graded.map(({ sandbox }) => sandbox))) return 'ran both on the host and in containers';
  return undefined;
}

/**
 * Checks whether a run of `planned` under `conditions` can be compared with `baseline`. An added or removed task or arm
 * does not prevent that: the gate reports it, and a new baseline would only hide it.
 *
 * @returns Undefined if it can, and otherwise a sentence that says why the baseline must be run again.
 */
export function findIncomparabilityReason(
  planned: PlannedTrials[],
  baseline: RunResults,
  conditions: GradingConditions = {},
): string | undefined {
  const baselineArms = indexResultsByArm(baseline);
  const sharedTasks = planned.flatMap(({ arm, task }) => {
    const baselineResults = baselineArms.get(arm.id)?.get(task.id);
    return baselineResults ? [{ task, baselineResults }] : [];
  });
  if (sharedTasks.length === 0) return 'The baseline has none of the planned arms on any of the planned tasks.';
  const brokenArmId = [...new Set(planned.map(({ arm }) => arm.id))].find((armId) =>
    hasArmNeverWorked(baselineArms.get(armId)?.values()),
  );
  if (brokenArmId !== undefined) {
    return formatSentence(`in the baseline, the agent of arm ${quoteName(brokenArmId)} never worked`);
  }
  for (const { task, baselineResults } of sharedTasks) {
    const reason =
      task.digest === baselineResults.task.digest
        ? findUnusableBaselineReason(baselineResults, conditions)
        : 'is of another version';
    if (reason) return formatSentence(`in the baseline, task ${quoteName(task.id)} ${reason}`);
  }
  return undefined;
}

/**
 * Checks whether a baseline's results of one task are complete, and were graded with this `sandbox` and `judge`.
 *
 * @returns Undefined if they are usable, and otherwise the reason, as a clause that can follow "task X".
 */
export function findUnusableBaselineReason(
  taskResults: TaskResults,
  { sandbox, judge }: GradingConditions,
): string | undefined {
  const { graded, ungradedCount, skippedCount } = taskResults;
  if (ungradedCount > 0) return 'has trials that are unscored or absent';
  if (skippedCount > 0) return 'stopped early';
  if (hasDistinctValues([sandbox, ...graded.map((result) => result.sandbox)])) return 'ran in another kind of sandbox';
  const hasDifferentJudge = (result: TrialResult) =>
    getJudge(result) === undefined ? judge && result.leftOut?.includes('llm') : !judge || getJudge(result) !== judge;
  if (judge !== undefined && graded.some(hasDifferentJudge)) return 'was not graded by the same judge';
  return findMismatchReason(taskResults);
}
