import {
  type ArmInfo,
  getExpectedTrialCount,
  type PlannedTrials,
  type RunResults,
  type TaskInfo,
  type TrialResult,
} from './schema.ts';
import { computeSum } from './statistics.ts';

/** The trials of one arm on one task. */
export interface TaskTrialGroup {
  task: TaskInfo;
  results: TrialResult[];
  /** The number of expected trials that have no result. */
  missingCount: number;
  /** The number of planned trials that an early stop made unnecessary. */
  skippedCount: number;
}

export interface ArmTrialGroup {
  arm: ArmInfo;
  tasks: TaskTrialGroup[];
}

/**
 * Groups a run's results and plan entries. Arms are in the order of the plan, and each arm's tasks are sorted by id.
 */
export function groupByArmAndTask({ planned, results }: RunResults): ArmTrialGroup[] {
  return [...Map.groupBy([...planned, ...results], ({ arm }) => arm.id).values()].map((armEntries) => ({
    arm: armEntries[0]?.arm as ArmInfo,
    tasks: [...Map.groupBy(armEntries, ({ task }) => task.id)]
      .sort(([leftId], [rightId]) => (leftId < rightId ? -1 : 1))
      .map(([, taskEntries]) => createTaskTrialGroup(taskEntries)),
  }));
}

function createTaskTrialGroup(entries: (PlannedTrials | TrialResult)[]): TaskTrialGroup {
  const results = entries.filter((entry) => 'status' in entry);
  const planned = entries.filter((entry) => 'trials' in entry);
  const expectedCount = Math.max(computeSum(planned.map(getExpectedTrialCount)), results.length);
  return {
    task: entries[0]?.task as TaskInfo,
    results,
    missingCount: expectedCount - results.length,
    skippedCount: Math.max(0, computeSum(planned.map(({ trials }) => trials)) - expectedCount),
  };
}
