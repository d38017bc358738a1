import { randomUUID } from 'node:crypto';
import { FORMAT_VERSION, type UnscoredResult } from '../../results/schema.ts';
import { getAgentTimeoutSeconds } from '../../suite/task.ts';
import { getTaskInfo, type SavedTrial, type Trial } from '../plan/plan.ts';
import type { ActiveTrial, TrialContext, TrialOutput } from './context.ts';
import { createAgentTarget, runAgent } from './run-agent.ts';
import { computeTaskInputDigest, isSavedTrial, readSavedTrial } from './saved-trial.ts';

/** A trial before grading. Its result is unscored, and has a `reason` if there is no patch to grade. */
export type AgentPhaseResult = TrialOutput<UnscoredResult>;

/**
 * Produces the trial's patch: it runs the agent, or loads the patch of a saved trial. An error of the agent's run
 * becomes the result's `reason`.
 * @throws InputError if a saved trial is corrupt.
 */
export async function runAgentPhase(context: TrialContext, activeTrial: ActiveTrial): Promise<AgentPhaseResult> {
  const { trial, runtime } = activeTrial;
  const output = isSavedTrial(trial)
    ? await restoreAgentRun(context, activeTrial, trial)
    : await runTrialAgent(context, activeTrial, trial);
  const changedFiles = output.patch && runtime.countChangedFiles(output.patch.patchedTree);
  return { ...output, result: { ...output.result, changedFiles } };
}

/** Returns the result of a trial that has no agent run and no grade yet. */
export function createUnscoredResult(
  { sandboxProvider, judge }: TrialContext,
  { task, arm, number }: Trial | SavedTrial,
): UnscoredResult {
  const hasLlmItems = task.items.some(({ method }) => method === 'llm');
  return {
    format: FORMAT_VERSION,
    task: getTaskInfo(task),
    arm: arm.info,
    trial: number,
    id: randomUUID(),
    ranAt: new Date().toISOString(),
    status: 'unscored',
    items: [],
    given: computeTaskInputDigest(task),
    sandbox: sandboxProvider.kind,
    inPlace: task.driver.gradingMode === 'agent-sandbox' || undefined,
    ...(hasLlmItems && (judge ? { judge: judge.identity } : { leftOut: ['llm'] })),
  };
}

async function runTrialAgent(
  context: TrialContext,
  { runtime, artifacts }: ActiveTrial,
  trial: Trial,
): Promise<AgentPhaseResult> {
  const { task, arm } = trial;
  const timeoutSeconds = getAgentTimeoutSeconds(task, context.config.timeoutSeconds);
  const run = await runAgent(context, { ...createAgentTarget(task, runtime, arm), task, timeoutSeconds, artifacts });
  const result = { ...createUnscoredResult(context, trial), usage: run.usage, retriedUsage: run.retriedUsage };
  if (run.failure) return { result: { ...result, reason: run.failure.reason }, fatalError: run.failure.fatalError };
  const { tree, ...outcome } = run.agentResult;
  return {
    result: { ...result, ...outcome, seconds: { agent: run.elapsedSeconds, providerWait: run.providerWaitSeconds } },
    patch: { baseTree: runtime.repository, patchedTree: tree },
  };
}

async function restoreAgentRun(
  context: TrialContext,
  { runtime, artifacts }: ActiveTrial,
  trial: SavedTrial,
): Promise<AgentPhaseResult> {
  const task = { id: trial.task.id, repository: runtime.repository };
  const { result: savedResult, patch, files } = await readSavedTrial(trial.savedTrialDirectory, task, context.redactor);
  for (const [path, text] of Object.entries(files)) artifacts.writeFile(path, text);
  // Regrading does not create a new trial or a more recent one, so `id` and `ranAt` are kept too.
  const { id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason } =
    savedResult;
  const result: UnscoredResult = {
    ...createUnscoredResult(context, trial),
    ...{ id, ranAt, ending, rejection, notes, toolCalls, skillOpened, usage, retriedUsage, seconds, reason },
    // The host sandbox hides nothing from an agent, so its patch stays marked wherever it is graded.
    ...(savedResult.sandbox === 'host' && { sandbox: 'host' }),
  };
  return { result, patch };
}
