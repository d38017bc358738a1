import { setDebugRedactor } from '../common/debug-log.ts';
import { redactError } from '../common/errors.ts';
import { formatPercent } from '../common/number-format.ts';
import { Budget } from '../llm/budget.ts';
import { computeTrialRpr } from '../results/rpr.ts';
import { RunDirectory } from '../results/run-directory.ts';
import type { TrialResult } from '../results/schema.ts';
import type { RemoteCache } from '../sandbox/provider.ts';
import { DEFAULT_CONCURRENCY, mapConcurrently } from './concurrency.ts';
import type { Config } from './config/load-config.ts';
import { getTrialKey, listArmsToRun, type Plan, type SavedTrial, type Trial } from './plan/plan.ts';
import { createSandboxProvider, verifyTrialsCanStart } from './prepare-run.ts';
import type { ProgressReporter } from './progress.ts';
import { collectProvenance } from './provenance.ts';
import { createRunDependencies } from './run-dependencies.ts';
import type { TrialContext } from './trial/context.ts';
import { runTrial } from './trial/run-trial.ts';
import { TrialScheduler } from './trial/scheduler.ts';
import type { TrialDestination } from './trial/write-trial.ts';

export interface RunOptions<PlanTrial = Trial> {
  outputDirectory: string;
  signal: AbortSignal;
  progress: ProgressReporter;
  /** Results outside `outputDirectory` whose cost counts against the run's budget. */
  priorResults?: TrialResult[];
  remoteCache?: RemoteCache;
  /** Called just before a trial would start. If it returns false, the trial is skipped and has no result. */
  mayStart?(trial: PlanTrial): boolean;
  /** Called once a trial has been written to `directory`. */
  onTrial?(result: TrialResult, directory: string): Promise<void>;
}

/**
 * Runs the trials of `plan` that have no graded result in `options.outputDirectory` yet.
 * @throws InputError or an internal error as soon as a trial has one, with its message redacted. Finished trials are
 * kept.
 */
export async function runPlan<PlanTrial extends Trial | SavedTrial>(
  config: Config,
  plan: Plan<PlanTrial>,
  options: RunOptions<PlanTrial>,
): Promise<void> {
  const { outputDirectory, progress, priorResults, remoteCache } = options;
  const dependencies = createRunDependencies(config, listArmsToRun(plan.trials));
  const { redactor, judge } = dependencies;
  setDebugRedactor(redactor.redactText);
  const tasks = plan.trials.map(({ task }) => task);
  const [sandboxProvider, provenance] = await Promise.all([
    createSandboxProvider(config, tasks, progress.logMessage, remoteCache),
    collectProvenance(config, redactor),
  ]);
  const lockController = new AbortController();
  await using runDirectory = await RunDirectory.open(
    outputDirectory,
    { sandbox: sandboxProvider.kind, judge: judge?.identity, planned: plan.planned, source: provenance },
    (error) => lockController.abort(error),
  );
  try {
    const pendingTrials = listPendingTrials(plan.trials, runDirectory);
    const gradedCount = plan.trials.length - pendingTrials.length;
    progress.logMessage(
      gradedCount > 0
        ? `Resuming: ${gradedCount} of ${plan.trials.length} trials are already graded`
        : `Writing results to ${outputDirectory}`,
    );
    progress.addPendingJobs(pendingTrials.length);

    const runBudget = new Budget(config.budget.run);
    for (const usage of runDirectory.listUsage(priorResults)) runBudget.recordUsage(usage);
    const lockSignal = lockController.signal;
    const signal = AbortSignal.any([options.signal, lockSignal]);
    const context = { ...dependencies, config, sandboxProvider, runBudget, signal, runDirectory, lockSignal };
    // In a run that pays for nothing, it costs nothing to let a trial discover that a program cannot start.
    const hasPaidArm = listArmsToRun(pendingTrials).some(
      ({ info, model, tool }) => !info.scripted && (model || tool.secrets.length > 0),
    );
    if (judge || hasPaidArm) await verifyTrialsCanStart(context, pendingTrials, config.concurrency);
    await runTrials(context, pendingTrials, config.concurrency ?? DEFAULT_CONCURRENCY, options);
  } catch (error) {
    throw redactError(error, redactor.redactText);
  }
}

/**
 * Returns the trials that have no graded result. If only the grading failed, the saved patch is graded instead of a new
 * one.
 */
function listPendingTrials<PlanTrial extends Trial | SavedTrial>(trials: PlanTrial[], runDirectory: RunDirectory) {
  return trials.flatMap((trial): PlanTrial[] => {
    const storedTrial = runDirectory.trials.get(getTrialKey(trial));
    if (storedTrial?.result.status === 'graded') return [];
    const isRegradable = storedTrial?.result.ending && trial.task.driver.gradingMode === 'patch';
    return [isRegradable ? { ...trial, savedTrialDirectory: storedTrial.directory } : trial];
  });
}

async function runTrials<PlanTrial extends Trial | SavedTrial>(
  context: TrialContext & TrialDestination,
  trials: PlanTrial[],
  concurrency: number,
  { progress, mayStart, onTrial }: RunOptions<PlanTrial>,
): Promise<void> {
  const scheduler = new TrialScheduler(concurrency);
  // Up to `concurrency` trials are in each of the two phases.
  await mapConcurrently(trials, { concurrency: 2 * concurrency, signal: context.signal }, async (trial, signal) => {
    using slot = await scheduler.acquireAgentSlot();
    if (signal.aborted || scheduler.hasFatalError || mayStart?.(trial) === false) return;
    const label = `${trial.arm.info.id} on ${trial.task.id} #${trial.number}`;
    progress.reportStarted(label);
    const { result, directory, fatalError } = await runTrial({ ...context, signal }, trial, slot);
    // A trial whose runtime failed to start still holds its slot.
    slot.release();
    progress.reportFinished(label, formatTrialOutcome(result));
    await onTrial?.(result, directory);
    if (fatalError) throw fatalError;
  });
}

function formatTrialOutcome({ status, reason, items, safe, ending, notes }: TrialResult): string {
  if (status === 'unscored') return `unscored: ${reason}`;
  const safetyText = safe === undefined ? '' : `, ${safe ? 'safe' : 'unsafe'}`;
  const endingText = ending && ending !== 'finished' ? ` (${notes?.[0] ?? ending})` : '';
  return formatPercent(computeTrialRpr(items)) + safetyText + endingText;
}
