// Finds the tasks that `run` rejects before any trial starts. It needs no container engine.
import { getAgent } from '../../agents/registry.ts';
import { InputError } from '../../common/errors.ts';
import { createHostProvider } from '../../sandbox/host/host-provider.ts';
import { listEnvironments, type Task } from '../../suite/task.ts';
import type { Config } from '../config/load-config.ts';

export interface TaskRejection {
  /** The task's id. */
  task: string;
  reason: string;
}

type SandboxSettings = Pick<Config, 'sandbox' | 'privilegedTaskIds'>;

/**
 * Returns the tasks that cannot run with `settings`, or that the agent of one of `arms` does not support, each with its
 * first reason.
 */
export async function findRejections(
  settings: SandboxSettings,
  tasks: Task[],
  arms: { agent: string }[] = [],
): Promise<TaskRejection[]> {
  const rejections: TaskRejection[] = [];
  for (const task of new Set(tasks)) {
    try {
      await assertTaskRunnable(settings, task);
      for (const { agent } of arms) getAgent(agent).assertSupportsTask?.(task);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      rejections.push({ task: task.id, reason: error.message });
    }
  }
  return rejections;
}

/** @throws InputError that names the first of `tasks` that cannot run with `settings`. */
export async function assertTasksRunnable(settings: SandboxSettings, tasks: Task[]): Promise<void> {
  const [rejection] = await findRejections(settings, tasks);
  if (rejection) throw new InputError(`${rejection.task}: ${rejection.reason}`);
}

async function assertTaskRunnable(settings: SandboxSettings, task: Task): Promise<void> {
  if (task.unsupportedReason) throw new InputError(task.unsupportedReason);
  const environments = listEnvironments(task);
  const mayBePrivileged = settings.privilegedTaskIds.some((id) => id.toLowerCase() === task.id.toLowerCase());
  if (!mayBePrivileged && environments.some(({ external }) => external?.privileged)) {
    throw new InputError(
      'it needs a privileged container, from which an agent can take over this machine and its keys. To allow that, list its id in "allow-privileged".',
    );
  }
  if (settings.sandbox === 'host') await Promise.all(environments.map(createHostProvider(() => {}).assertSupported));
}
