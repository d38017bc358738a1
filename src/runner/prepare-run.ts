// Checks that run before the first trial, so that a problem that every trial would have costs nothing.
import { getAgent } from '../agents/registry.ts';
import { logDebug } from '../common/debug-log.ts';
import { formatStackTrace, InputError, isInfrastructureError } from '../common/errors.ts';
import { runProgram } from '../common/subprocess.ts';
import type { RemoteCache, SandboxProvider } from '../sandbox/provider.ts';
import { selectSandboxProvider } from '../sandbox/select-provider.ts';
import type { SandboxContext } from '../suite/driver.ts';
import { runPreflightCheck } from '../suite/formats/preflight.ts';
import type { Task } from '../suite/task.ts';
import { mapConcurrently } from './concurrency.ts';
import type { Config } from './config/load-config.ts';
import type { SavedTrial, Trial } from './plan/plan.ts';
import { assertTasksRunnable } from './plan/rejections.ts';
import { isSavedTrial } from './trial/saved-trial.ts';

/**
 * Creates the sandbox provider that `config` selects.
 * @param logMessage Receives progress messages, such as those of image builds.
 * @throws InputError if one of `tasks` cannot run with `config`, or git is missing.
 */
export async function createSandboxProvider(
  config: Config,
  tasks: Task[],
  logMessage: (message: string) => void,
  remoteCache?: RemoteCache,
): Promise<SandboxProvider> {
  await assertTasksRunnable(config, tasks);
  const { sandbox: kind, engine: engineName, baseImage, imageIndexPath } = config;
  const [sandboxProvider] = await Promise.all([
    selectSandboxProvider({ kind, engineName, baseImage, imageIndexPath, remoteCache }, logMessage),
    runProgram('git', ['--version']).catch((cause) => {
      throw new InputError('Rubricon needs git on the PATH.', { cause });
    }),
  ]);
  return sandboxProvider;
}

/**
 * Checks that the arm's agent can start in the task's image. It calls no model, and caches a success.
 * @throws InputError if it cannot.
 */
export function verifyAgentStarts(context: SandboxContext, { task, arm }: Pick<Trial, 'task' | 'arm'>): Promise<void> {
  const { sandboxProvider, signal } = context;
  return runPreflightCheck(context, task.id, ['agent', task.environment, arm.info.digest], async () =>
    getAgent(arm.info.agent).verifyStart?.({ sandboxProvider, signal, task, arm }),
  );
}

/** @throws InputError if the agent or an evaluator of one of `trials` cannot start in its image. */
export async function verifyTrialsCanStart(
  { sandboxProvider, signal: runSignal }: SandboxContext,
  trials: (Trial | SavedTrial)[],
  concurrency?: number,
): Promise<void> {
  const distinctTrials = new Map(
    trials.map((trial) => [`${trial.arm.info.id} ${trial.task.id} ${isSavedTrial(trial)}`, trial]),
  );
  await mapConcurrently([...distinctTrials.values()], { concurrency, signal: runSignal }, async (trial, signal) => {
    try {
      if (!isSavedTrial(trial)) await verifyAgentStarts({ sandboxProvider, signal }, trial);
      await trial.task.driver.verifyEvaluators({ sandboxProvider, signal });
    } catch (error) {
      // The trials retry an infrastructure error, and are unscored if it persists.
      if (!isInfrastructureError(error)) throw error;
      logDebug(formatStackTrace(error));
    }
  });
}
