import type { Arm } from '../../agents/arm.ts';
import { getAgent } from '../../agents/registry.ts';
import { InputError } from '../../common/errors.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { formatTrialKey } from '../../results/run-directory.ts';
import type { PlannedTrials, TaskInfo } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import { selectTasks } from '../../suite/select-tasks.ts';
import type { Task } from '../../suite/task.ts';
import type { Config } from '../config/load-config.ts';
import { createArms } from './create-arms.ts';

const MAX_TRIAL_COUNT = 100_000;

/** One run of an arm's agent on a task. */
export interface Trial {
  task: Task;
  arm: Arm;
  /** The trial's number among those of the same arm and task, starting at 1. */
  number: number;
  /** The directory of an earlier attempt. If it is set, the agent does not run, and that attempt's patch is graded. */
  savedTrialDirectory?: string;
}

/** A trial of an earlier run whose patch is graded again. Its agent does not run, so only the arm's info is known. */
export interface SavedTrial extends Pick<Trial, 'task' | 'number'> {
  arm: Pick<Arm, 'info'>;
  savedTrialDirectory: string;
}

/** The trials of a run. */
export interface Plan<PlanTrial = Trial> {
  /** The trial count of each pair of an arm and a task, as run.json records it. */
  planned: PlannedTrials[];
  /** Ordered by trial number, so that an interrupted run has covered its tasks and arms evenly. */
  trials: PlanTrial[];
}

/** Returns the key that identifies a trial within a run. It is also the trial's path below `trials/`. */
export const getTrialKey = ({ arm, task, number }: Trial | SavedTrial) => formatTrialKey(arm.info.id, task.id, number);

/** Returns the fields of a task that run.json and result.json record. */
export const getTaskInfo = ({ id, digest, product, scenario, issue }: Task): TaskInfo => ({
  id,
  digest,
  product,
  scenario,
  request: issue?.request,
});

const needsAgentRun = (trial: Trial | SavedTrial): trial is Trial => !trial.savedTrialDirectory;

/** Returns the distinct arms whose agents `trials` run. A trial that grades a saved patch runs none. */
export const listArmsToRun = (trials: (Trial | SavedTrial)[]): Arm[] => [
  ...new Set(trials.filter(needsAgentRun).map(({ arm }) => arm)),
];

/**
 * Loads the tasks that `config` selects, sorted by id.
 *
 * @throws {InputError} If a pattern matches no task, or if a task is invalid.
 */
export function loadTasks({ taskPatterns, baseDirectories, env, getSourceLocation }: Config): Task[] {
  return selectTasks(taskPatterns, baseDirectories.tasks, {
    env,
    getSourceLocation: (index) => getSourceLocation('tasks', index),
  });
}

/**
 * Plans `config.trialCount` trials of each arm on each task.
 *
 * @throws {InputError} If the config is invalid, or if an arm's agent does not support one of the tasks.
 */
export async function createPlan(config: Config): Promise<Plan> {
  const plan = await createUncheckedPlan(config);
  for (const { task, arm, number } of plan.trials) {
    if (number === 1) getAgent(arm.info.agent).assertSupportsTask?.(task);
  }
  return plan;
}

/** Plans every pair of a task and an arm, including the pairs that `createPlan` rejects. */
export async function createUncheckedPlan(config: Config): Promise<Plan> {
  if (config.arms.length === 0) {
    throw new InputError(
      'There is nothing to measure. Pass --agent or --agent-command, or list "arms" in rubricon.yml.',
    );
  }
  const tasks = loadTasks(config);
  const arms = await createArms(config, tasks);
  return planPairs(
    tasks.flatMap((task) => arms.map((arm) => ({ task, arm }))),
    () => config.trialCount,
  );
}

/**
 * Returns `plan` with other trial counts. A pair of an arm and a task whose count is 0 is removed.
 *
 * @throws {InputError} If the plan would have too many trials.
 */
export function resizePlan(plan: Plan, getTrialCount: (entry: PlannedTrials) => number): Plan {
  const entries = new Map(plan.planned.map((entry) => [getArmTaskKey(entry), entry]));
  return planPairs(
    plan.trials.filter(({ number }) => number === 1),
    ({ arm, task }) => getTrialCount(entries.get(getArmTaskKey({ arm: arm.info, task })) as PlannedTrials),
  );
}

type ArmTaskPair = Pick<Trial, 'arm' | 'task'>;

function planPairs(allPairs: ArmTaskPair[], getTrialCount: (pair: ArmTaskPair) => number): Plan {
  const pairs = allPairs.map((pair) => ({ ...pair, trials: getTrialCount(pair) })).filter(({ trials }) => trials > 0);
  const totalTrialCount = computeSum(pairs.map(({ trials }) => trials));
  if (totalTrialCount > MAX_TRIAL_COUNT) {
    throw new InputError(
      `This run would have ${totalTrialCount} trials. The limit is ${MAX_TRIAL_COUNT}. Lower "trials" or "max-trials", or select fewer tasks or arms.`,
    );
  }
  return {
    planned: pairs.map(({ task, arm, trials }) => ({ arm: arm.info, task: getTaskInfo(task), trials })),
    trials: pairs
      .flatMap(({ task, arm, trials }) =>
        Array.from({ length: trials }, (_, index) => ({ task, arm, number: index + 1 })),
      )
      .sort((left, right) => left.number - right.number),
  };
}
