import { dirname } from 'node:path';
import { InputError } from '../../common/errors.ts';
import { findFirstDuplicate } from '../../common/input/field-schemas.ts';
import { getResultKey } from '../../results/run-directory.ts';
import { readRuns } from '../../results/run-reader.ts';
import type { TrialResult } from '../../results/schema.ts';
import type { Task } from '../../suite/task.ts';
import type { Config } from '../config/load-config.ts';
import { computeTaskInputDigest } from '../trial/saved-trial.ts';
import { getTaskInfo, loadTasks, type Plan, type SavedTrial } from './plan.ts';

/**
 * Plans to grade the patches in `runDirectory` with the current version of the config's tasks.
 * @param skipsOtherTasks Whether to omit the trials of tasks that the config does not select, instead of throwing.
 * @throws InputError if there is nothing to regrade, or a trial cannot be regraded.
 */
export function planRegrade(config: Config, runDirectory: string, skipsOtherTasks: boolean): Plan<SavedTrial> {
  const tasksById = new Map(loadTasks(config).map((task) => [task.id, task]));
  const { planned, results, resultPaths } = readRuns([runDirectory]);
  const duplicateKey = findFirstDuplicate(results.map(getResultKey));
  if (duplicateKey) {
    throw new InputError(`${runDirectory} contains the trial ${duplicateKey} twice. Regrade one run at a time.`);
  }

  const trials = results.flatMap((result): SavedTrial[] => {
    const task = tasksById.get(result.task.id);
    if (!task && skipsOtherTasks) return [];
    if (!task) {
      throw new InputError(
        `${runDirectory} has trials of the task ${result.task.id}. Pass its directory with --tasks.`,
      );
    }
    assertRegradable(task, result);
    const savedTrialDirectory = dirname(resultPaths.get(result) ?? '');
    return [{ task, arm: { info: result.arm }, number: result.trial, savedTrialDirectory }];
  });
  if (trials.length === 0) throw new InputError(`${runDirectory} has no trial of the selected tasks.`);
  return {
    trials,
    planned: planned.flatMap((plannedTrials) => {
      const task = tasksById.get(plannedTrials.task.id);
      return task ? { ...plannedTrials, task: getTaskInfo(task) } : [];
    }),
  };
}

function assertRegradable(task: Task, { given: inputDigest }: TrialResult): void {
  if (task.driver.gradingMode !== 'patch') {
    throw new InputError(`${task.id} is graded in the agent's own container, so its agents must run again.`);
  }
  if (inputDigest && inputDigest !== computeTaskInputDigest(task)) {
    throw new InputError(
      `The instruction or the starting repository of ${task.id} has changed, so its agents must run again.`,
    );
  }
}
