// Determines whether the patch or a slow machine caused a timeout, by running an application that the agent did not
// write.
import { setTimeout } from 'node:timers/promises';
import { logDebug } from '../../../common/debug-log.ts';
import { InfrastructureError } from '../../../common/errors.ts';
import { type FileTree, listChangedPaths } from '../../../common/tree/file-tree.ts';
import { rethrowAsInfrastructureError } from '../../../sandbox/errors.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { createServiceAccounts } from '../../../services/attach.ts';
import { ArtifactCollector } from '../../artifact-collector.ts';
import type { Evaluator } from '../../task.ts';
import { openSandbox } from '../sandboxes.ts';
import { Application, ApplicationStartError, ApplicationStartTimeoutError, installAndBuild } from './application.ts';
import type { GradingContext } from './grading-context.ts';
import { runEvaluator } from './run-evaluator.ts';
import { type ApplicationTimeout, START_TIMEOUT_SECONDS, type StartTimeout } from './timeouts.ts';

type CheckResult = { status: 'in-time' } | { status: 'timed-out' | 'failed'; message: string };

/**
 * Repeats the step that timed out with the unpatched application and, unless that finishes in time, with the reference
 * solution. No sandbox with the patch may be open, since it could slow these runs.
 * @throws InfrastructureError if neither finishes in time and at least one times out. If both fail for another reason,
 * nothing shows that the machine is slow.
 */
export async function assertMachineSpeed(
  context: GradingContext,
  evaluator: Evaluator,
  itemIds: string[],
  timeout: ApplicationTimeout,
): Promise<void> {
  const { repository, solution } = context.task;
  if (timeout.phase === 'evaluator' && solution) {
    // On the unpatched application, checks may end early or wait for the missing feature, so the reference is
    // preferred.
    const isGradingReference = listChangedPaths(solution, context.tree).length === 0;
    const label = isGradingReference ? 'the unpatched application' : 'the reference solution';
    const controlContext = createControlContext(context, isGradingReference ? repository : solution);
    const controlRun = await runEvaluator(controlContext, evaluator, itemIds);
    const logLine = `With ${label}: ${evaluator.name} ${controlRun.timeout ? 'timed out too' : 'finished in time'}`;
    logCheck(context, logLine);
    if (controlRun.timeout) throw createSlowMachineError(logLine);
    return;
  }
  const treesByLabel = { 'the unpatched application': repository, 'the reference solution': solution };
  let timeoutLogLine: string | undefined;
  for (const [label, tree] of Object.entries(treesByLabel)) {
    if (!tree) continue;
    const result = await repeatTimedOutStep(createControlContext(context, tree), evaluator, timeout).catch(
      rethrowAsInfrastructureError,
    );
    const logLine = `With ${label}: ${result.status === 'in-time' ? 'in time' : result.message}`;
    logCheck(context, logLine);
    if (result.status === 'in-time') return;
    if (result.status === 'timed-out') timeoutLogLine ??= logLine;
  }
  if (timeoutLogLine) throw createSlowMachineError(timeoutLogLine);
}

/**
 * Returns the context for grading a trusted `tree`. Its logs are discarded, so that they do not replace the patch's.
 */
const createControlContext = (context: GradingContext, tree: FileTree): GradingContext => ({
  ...context,
  tree,
  artifacts: new ArtifactCollector(),
});

const createSlowMachineError = (logLine: string) =>
  new InfrastructureError(
    `The machine is too slow to grade the application. Lower "concurrency" or use a faster machine. ${logLine}`,
  );

function logCheck({ artifacts }: GradingContext, logLine: string): void {
  logDebug(logLine);
  artifacts.appendFile('logs/machine-check.log', `${logLine}\n`);
}

async function repeatTimedOutStep(
  context: GradingContext,
  evaluator: Evaluator,
  timeout: ApplicationTimeout,
): Promise<CheckResult> {
  await using sandbox = await openSandbox(context, context.task.environment);
  const buildFailure = await installAndBuild(context, sandbox);
  if (buildFailure) return { status: buildFailure.timedOut ? 'timed-out' : 'failed', message: buildFailure.message };
  // The timeout must not depend on the patch, as the evaluator's remaining time would.
  const startTimeoutSeconds = Math.min(START_TIMEOUT_SECONDS, evaluator.timeout);
  try {
    if (timeout.phase !== 'build') await replayStarts(context, sandbox, timeout, startTimeoutSeconds);
    return { status: 'in-time' };
  } catch (error) {
    if (!(error instanceof ApplicationStartError)) throw error;
    return { status: error instanceof ApplicationStartTimeoutError ? 'timed-out' : 'failed', message: error.message };
  }
}

/**
 * Starts one instance under the load that the evaluator created with its other starts. Those keep their schedule and
 * stop once they listen, since starting all of them at once would let a patch that hangs raise the load.
 */
async function replayStarts(context: GradingContext, sandbox: Sandbox, timeout: StartTimeout, timeoutSeconds: number) {
  const accounts = await createServiceAccounts(context.task.services);
  const firstOffsetMs = Math.min(0, ...timeout.concurrentOffsetsMs);
  const replayController = new AbortController();
  async function startInstance(offsetMs: number) {
    const signal = AbortSignal.any([replayController.signal, sandbox.closeSignal]);
    await setTimeout(offsetMs - firstOffsetMs, undefined, { signal });
    using application = await Application.create(context, sandbox, accounts);
    await application.start(timeout.env, timeoutSeconds);
    await application.stop();
  }
  // These instances only create load, and fail when the sandbox closes.
  void Promise.allSettled(timeout.concurrentOffsetsMs.map(startInstance));
  await startInstance(0).finally(() => replayController.abort());
}
