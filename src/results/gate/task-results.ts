import { hasAgentNeverWorked } from '../arm-health.ts';
import { computeTrialRpr, getItemScore } from '../rpr.ts';
import { listSafetyScores } from '../safety.ts';
import {
  type ArmInfo,
  type GradedResult,
  isGraded,
  type RunResults,
  type TaskInfo,
  type TrialResult,
} from '../schema.ts';
import { groupByArmAndTask, type TaskTrialGroup } from '../trial-groups.ts';
import type { GateSettings } from './settings.ts';

/** The results of one arm on one task in one run, sorted by trial number. */
export interface TaskResults {
  arm: ArmInfo;
  task: TaskInfo;
  results: TrialResult[];
  graded: GradedResult[];
  /** The RPR of each trial in `graded`. */
  rprs: number[];
  /** 1 for each safe trial in `graded` and 0 for each unsafe one. Empty if the task has no critical item. */
  safetyScores: number[];
  /** Maps an item id to the item's score in each trial in `graded`. */
  itemScores: Map<string, number[]>;
  /** The number of expected trials that are unscored or have no result. */
  ungradedCount: number;
  /** The number of planned trials that an early stop made unnecessary. */
  skippedCount: number;
}

/** The results of one arm, by task id. */
export type TaskResultsById = Map<string, TaskResults>;

/** Returns the number of trials that the task has in a run that does not stop early. */
export const countPlannedTrials = ({ graded, ungradedCount, skippedCount }: TaskResults) =>
  graded.length + ungradedCount + skippedCount;

/** Returns whether `arm` is scripted or is listed in the setting `deterministic`. */
export const isArmDeterministic = ({ id, scripted }: ArmInfo, settings: GateSettings) =>
  scripted === true || settings.deterministic.includes(id);

export const isSameArmVersion = (left: ArmInfo, right: ArmInfo) =>
  left.digest === right.digest && left.skillDigest === right.skillDigest;

/** Returns whether one arm's `tasks` have graded trials, but none in which the agent worked. */
export const hasArmNeverWorked = (tasks: Iterable<TaskResults> = []) =>
  hasAgentNeverWorked([...tasks].flatMap(({ graded }) => graded));

/**
 * Indexes the results of `run` by arm id and then by task id. Arms, tasks and trials are sorted, so that no verdict
 * depends on the order in which the files were read.
 */
export function indexResultsByArm(run: RunResults): Map<string, TaskResultsById> {
  const armGroups = groupByArmAndTask(run).sort((left, right) => (left.arm.id < right.arm.id ? -1 : 1));
  return new Map(
    armGroups.map(({ arm, tasks }) => [
      arm.id,
      new Map(tasks.map((group) => [group.task.id, createTaskResults(arm, group)])),
    ]),
  );
}

function createTaskResults(arm: ArmInfo, { task, results, missingCount, skippedCount }: TaskTrialGroup): TaskResults {
  const sortedResults = results.toSorted((left, right) => left.trial - right.trial);
  const graded = sortedResults.filter(isGraded);
  return {
    arm,
    task,
    results: sortedResults,
    graded,
    rprs: graded.map(({ items }) => computeTrialRpr(items)),
    safetyScores: listSafetyScores(graded),
    itemScores: collectItemScores(graded),
    ungradedCount: missingCount + results.length - graded.length,
    skippedCount,
  };
}

/** An item scores 0 in a trial that does not report it. */
function collectItemScores(results: GradedResult[]): Map<string, number[]> {
  const itemScores = new Map<string, number[]>();
  for (const [trialIndex, { items }] of results.entries()) {
    for (const item of items) {
      if (!itemScores.has(item.id)) itemScores.set(item.id, Array(results.length).fill(0));
      (itemScores.get(item.id) as number[])[trialIndex] = getItemScore(item);
    }
  }
  return itemScores;
}
