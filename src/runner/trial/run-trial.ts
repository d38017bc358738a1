import { getErrorMessage, InfrastructureError, isInfrastructureError } from '../../common/errors.ts';
import { ArtifactCollector } from '../../suite/artifact-collector.ts';
import type { TaskRuntime } from '../../suite/driver.ts';
import type { SavedTrial, Trial } from '../plan/plan.ts';
import { type AgentPhaseResult, createUnscoredResult, runAgentPhase } from './agent-phase.ts';
import { type ActiveTrial, createRuntimeContext, type TrialContext, type TrialOutput } from './context.ts';
import { diagnoseTrial } from './diagnose-trial.ts';
import { runGradingPhase } from './grading-phase.ts';
import { createJudgeUsageTracker } from './judge-usage.ts';
import { isSavedTrial } from './saved-trial.ts';
import type { TrialSlot } from './scheduler.ts';
import { type TrialDestination, type WrittenTrial, writeTrial } from './write-trial.ts';

/**
 * Runs one trial and writes it to the run directory. An error in the agent phase or the grading phase leaves the trial
 * unscored. Unless it is an infrastructure error, it is also returned as `fatalError`, and the caller must stop the
 * run.
 *
 * @param slot The agent slot that the caller has acquired for this trial.
 * @throws the reason of `context.signal` if the run is interrupted and the trial has nothing that a resumed run needs.
 */
export async function runTrial(
  context: TrialContext & TrialDestination,
  trial: Trial | SavedTrial,
  slot: TrialSlot,
): Promise<WrittenTrial> {
  const artifacts = new ArtifactCollector();
  const start = await startRuntime(context, trial, artifacts);
  if ('failedTrial' in start) return writeTrial(context, start.failedTrial, artifacts);
  await using runtime = start.runtime;
  const judgeUsage = createJudgeUsageTracker(context.config, context.runBudget);
  const activeTrial = { trial, runtime, artifacts, judgeUsage };

  const agentPhase = await runAgentPhase(context, activeTrial);
  await slot.switchToGrading({ hasFatalError: agentPhase.fatalError !== undefined });
  const gradingPhase = await runGradingPhase(context, activeTrial, agentPhase);
  const diagnosedTrial = await diagnoseTrial(context, activeTrial, gradingPhase);
  slot.release();

  // An interruption may have closed the evaluators' sandboxes, so the grade is discarded.
  const output = context.signal.aborted ? createInterruptedOutput(context, activeTrial, agentPhase) : diagnosedTrial;
  const result = { ...output.result, judgeUsage: judgeUsage.getUsage() };
  return await writeTrial(context, { ...output, result }, artifacts);
}

/**
 * Starts the task's runtime. After an infrastructure error it returns an unscored trial, unless a saved patch would be
 * lost.
 */
async function startRuntime(
  context: TrialContext,
  trial: Trial | SavedTrial,
  artifacts: ArtifactCollector,
): Promise<{ runtime: TaskRuntime } | { failedTrial: TrialOutput }> {
  const { id, driver } = trial.task;
  try {
    return { runtime: await driver.startTrial(createRuntimeContext(context, artifacts)) };
  } catch (cause) {
    if (!isInfrastructureError(cause)) throw cause;
    const reason = getErrorMessage(cause);
    // Writing a result would replace the saved trial, and with it the patch.
    if (isSavedTrial(trial)) {
      throw new InfrastructureError(`The starting repository of ${id} cannot be read: ${reason}`, { cause });
    }
    context.signal.throwIfAborted();
    return { failedTrial: { result: { ...createUnscoredResult(context, trial), reason } } };
  }
}

/**
 * Returns the ungraded trial, so that a resumed run can grade its patch and count its cost.
 * @throws the reason of `signal` if the trial is already saved, or has neither a patch to regrade nor a cost.
 */
function createInterruptedOutput(
  { signal }: TrialContext,
  { trial, judgeUsage }: ActiveTrial,
  { result, patch }: AgentPhaseResult,
): TrialOutput {
  if (isSavedTrial(trial)) throw signal.reason;
  const hasCost = judgeUsage.getUsage() || result.usage?.requests || result.retriedUsage?.requests;
  const hasRegradablePatch = patch && trial.arm.model && trial.task.driver.gradingMode === 'patch';
  if (!hasCost && !hasRegradablePatch) throw signal.reason;
  return { result: { ...result, reason: `Not graded: ${getErrorMessage(signal.reason)}` }, patch };
}
