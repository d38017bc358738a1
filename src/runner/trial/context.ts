// What the phases of a trial share.
import { logDebug } from '../../common/debug-log.ts';
import { formatStackTrace, getErrorMessage, getErrorOwner } from '../../common/errors.ts';
import type { FileTree } from '../../common/tree/file-tree.ts';
import type { Budget } from '../../llm/budget.ts';
import type { TrialResult } from '../../results/schema.ts';
import type { ArtifactCollector } from '../../suite/artifact-collector.ts';
import type { RuntimeContext, SandboxContext, TaskRuntime } from '../../suite/driver.ts';
import type { Config } from '../config/load-config.ts';
import type { SavedTrial, Trial } from '../plan/plan.ts';
import type { RunDependencies } from '../run-dependencies.ts';
import type { JudgeUsageTracker } from './judge-usage.ts';
import type { SealedPatch } from './sealed-patch.ts';

/** The settings and resources that all trials of a run share. */
export interface TrialContext extends RunDependencies, SandboxContext {
  config: Pick<Config, 'timeoutSeconds' | 'allowedHosts' | 'budget' | 'prices' | 'judge' | 'env'>;
  runBudget: Budget;
}

/** A trial whose runtime has started, with the collectors that keep its logs and its cost if a phase throws. */
export interface ActiveTrial {
  trial: Trial | SavedTrial;
  runtime: TaskRuntime;
  artifacts: ArtifactCollector;
  judgeUsage: JudgeUsageTracker;
}

/** What a trial has produced after one of its phases. It is not yet redacted. */
export interface TrialOutput<Result extends TrialResult = TrialResult> {
  result: Result;
  /** Undefined if an error prevented the agent from finishing. */
  patch?: TrialPatch;
  /** An InputError or an internal error, which stops the run once the trial has been written. */
  fatalError?: unknown;
}

export interface TrialPatch {
  baseTree: FileTree;
  patchedTree: FileTree;
  /** Set if `patchedTree` is a saved patch whose secrets could not be restored. */
  sealedPatch?: SealedPatch;
}

/**
 * Why a trial is unscored. `fatalError` is set unless the cause is an infrastructure error, which lets the run
 * continue.
 */
export interface TrialFailure {
  reason: string;
  fatalError?: unknown;
}

/**
 * Classifies an error that a phase threw.
 * @param signal The run's signal. Aborting it closes sandboxes that are in use, so any later error is only a
 * consequence.
 */
export function toTrialFailure(error: unknown, signal: AbortSignal): TrialFailure {
  logDebug(formatStackTrace(error));
  const owner = signal.aborted ? 'infrastructure' : getErrorOwner(error);
  const message = getErrorMessage(error);
  return {
    reason: owner === 'internal' ? `Internal error in Rubricon: ${message}` : message,
    fatalError: owner === 'infrastructure' ? undefined : error,
  };
}

export const createRuntimeContext = (
  { config, credentials, sandboxProvider, signal }: TrialContext,
  artifacts: ArtifactCollector,
): RuntimeContext => ({
  sandboxProvider,
  signal,
  artifacts,
  allowHosts: config.allowedHosts,
  alipayCredentials: credentials.alipayCredentials,
});
