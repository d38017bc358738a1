import { InfrastructureError } from '../../common/errors.ts';
import { getElapsedSeconds } from '../../common/process.ts';
import { gradeTrial } from '../../grading/grade-trial.ts';
import { describeProxyStop } from '../../llm/proxy/stop.ts';
import { computeTrialSafety } from '../../results/safety.ts';
import type { ItemResult } from '../../results/schema.ts';
import { findStartFailureMessage } from '../../sandbox/start-failure.ts';
import type { ArtifactCollector } from '../../suite/artifact-collector.ts';
import { listEnvironments, type Task } from '../../suite/task.ts';
import type { AgentPhaseResult } from './agent-phase.ts';
import { type ActiveTrial, type TrialContext, type TrialOutput, toTrialFailure } from './context.ts';
import { isSavedTrial } from './saved-trial.ts';

/** A shell reports a missing program at the end of its output. */
const SEARCHED_LOG_LENGTH = 10_000;

/** Grades the patch of `agentPhase`, if it has one. It does not throw: an error leaves the result unscored. */
export async function runGradingPhase(
  context: TrialContext,
  { trial, runtime, artifacts, judgeUsage }: ActiveTrial,
  agentPhase: AgentPhaseResult,
): Promise<TrialOutput> {
  const { judge, redactor, runBudget, signal } = context;
  const { task } = trial;
  const { result, patch } = agentPhase;
  if (!patch) return agentPhase;
  let images: string[] | undefined;
  try {
    signal.throwIfAborted();
    // A patch that a model has just produced is judged even over the budget, so that its cost is not wasted.
    if (result.judge && runBudget.isExhausted && (isSavedTrial(trial) || !trial.arm.model)) {
      throw new InfrastructureError(describeProxyStop({ kind: 'run-budget' }));
    }
    images = await prepareImages(context, task);
    const startedAtMs = performance.now();
    const grade = await gradeTrial({
      task,
      runtime,
      tree: patch.patchedTree,
      rejection: result.rejection,
      judge,
      redactor,
      artifacts,
      signal,
      onJudgeCall: judgeUsage.recordCall,
    });
    // The patch can print such a message too, so it only triggers a check that runs without the patch.
    if (suggestsStartFailure(grade.items, artifacts)) await task.driver.verifyEvaluators(context, { isThorough: true });
    const seconds = { ...result.seconds, grading: getElapsedSeconds(startedAtMs) };
    const safe = computeTrialSafety(grade.items);
    return { patch, result: { ...result, ...grade, safe, status: 'graded', reason: undefined, images, seconds } };
  } catch (error) {
    const { reason, fatalError } = toTrialFailure(error, signal);
    return { patch, result: { ...result, reason, images }, fatalError };
  }
}

/** Builds the task's images unless they are cached. Returns their tags and digests, or undefined on the host. */
async function prepareImages({ sandboxProvider }: TrialContext, task: Task): Promise<string[] | undefined> {
  const images = await Promise.all(
    listEnvironments(task).map((environment) => sandboxProvider.prepareEnvironment(environment)),
  );
  return sandboxProvider.kind === 'container' ? [...new Set(images)].map(String) : undefined;
}

/** Whether an item did not pass, and an evaluator's log or an item's message says that a program could not start. */
function suggestsStartFailure(items: ItemResult[], artifacts: ArtifactCollector): boolean {
  if (items.every(({ outcome }) => outcome === 'pass')) return false;
  const evaluatorLogs = Object.entries(artifacts.toRecord()).flatMap(([path, text]) =>
    path.endsWith('-evaluator.log') ? text : [],
  );
  return [...evaluatorLogs, ...items.map(({ message = '' }) => message)].some((text) =>
    findStartFailureMessage(text.slice(-SEARCHED_LOG_LENGTH)),
  );
}
