import type { PlannedTrials, RunResults } from '../schema.ts';
import { evaluateArm, getArmRoundBoundaries, pairArms } from './arm-evaluation.ts';
import type { DriftReference } from './drift-reference.ts';
import type { GateSettings } from './settings.ts';
import type { ArmComparison, TaskComparison } from './task-comparison.ts';
import { countPlannedTrials, indexResultsByArm, type TaskResults } from './task-results.ts';

/** A planned trial that has no graded result yet. `number` and `round` start at 1. */
export interface PendingTrial {
  arm: string;
  task: string;
  number: number;
  round: number;
}

/** Returns `planned` without its early stops. */
export const removeStops = (planned: PlannedTrials[]) =>
  planned.map(({ stoppedAt: _, ...entry }): PlannedTrials => entry);

/**
 * Decides what a run in rounds does next, from its results alone. An arm starts a round only when every trial of the
 * previous round is graded, so an infrastructure error delays a verdict but never changes it. An arm that has nothing
 * to be compared with has all its trials in the first round.
 *
 * @returns `planned`: the run's plan, with `stoppedAt` set for each arm that can stop early. `pending`: the ungraded
 * trials of each other arm's current round, which is empty when the run is finished. `ungraded`: those of all rounds.
 */
export function planNextRound(
  run: RunResults,
  baseline: RunResults | undefined,
  settings: GateSettings,
  references?: DriftReference[],
): { planned: PlannedTrials[]; pending: PendingTrial[]; ungraded: PendingTrial[] } {
  const fullPlan = removeStops(run.planned);
  const runArms = indexResultsByArm({ ...run, planned: fullPlan });
  const arms = pairArms(runArms, baseline ? indexResultsByArm(baseline) : new Map(), settings, references);
  const decisions = new Map(arms.map((arm) => [arm.id, decideNextStep(arm, settings)]));
  return {
    planned: fullPlan.map((entry) => {
      const stoppedAt = decisions.get(entry.arm.id)?.stoppedAt;
      return stoppedAt && stoppedAt < entry.trials ? { ...entry, stoppedAt } : entry;
    }),
    pending: [...decisions.values()].flatMap(({ pending }) => pending),
    ungraded: [...decisions.values()].flatMap(({ ungraded }) => ungraded),
  };
}

/** Returns the numbers of the planned trials of a task that have no graded result. */
export function listUngradedNumbers(taskResults: TaskResults): number[] {
  const gradedNumbers = new Set(taskResults.graded.map(({ trial }) => trial));
  const numbers = Array.from({ length: countPlannedTrials(taskResults) }, (_, index) => index + 1);
  return numbers.filter((number) => !gradedNumbers.has(number));
}

/** Stops the arm if it is between two rounds and the gate would accept a stop there. */
function decideNextStep(arm: ArmComparison, settings: GateSettings) {
  const tasks = arm.comparisons.flatMap(({ after }) => after ?? []);
  const boundaries = getArmRoundBoundaries(arm, settings);
  const ungraded = tasks.flatMap((taskResults) =>
    listUngradedNumbers(taskResults).map((number): PendingTrial => {
      const round = boundaries.findIndex((boundary) => number <= boundary) + 1;
      return { arm: arm.id, task: taskResults.task.id, number, round };
    }),
  );
  const currentRound = ungraded.reduce((minRound, { round }) => Math.min(minRound, round), Infinity);
  const stoppedAt = boundaries[currentRound - 2];
  const canStop =
    stoppedAt &&
    tasks.every(({ results }) => results.every(({ trial }) => trial <= stoppedAt)) &&
    evaluateArm({ ...arm, comparisons: arm.comparisons.map(skipUngradedTrials) }, settings).stop;
  return canStop
    ? { ungraded, pending: [], stoppedAt }
    : { ungraded, pending: ungraded.filter(({ round }) => round === currentRound) };
}

/** Returns the comparison as it would be if the run stopped here. */
const skipUngradedTrials = ({ after, ...comparison }: TaskComparison): TaskComparison => ({
  ...comparison,
  after: after && { ...after, ungradedCount: 0, skippedCount: after.ungradedCount },
});
