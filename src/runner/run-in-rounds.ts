import { dirname } from 'node:path';
import { pluralizeNoun } from '../common/strings.ts';
import { readTree } from '../common/tree/disk.ts';
import { getTrialIdentity } from '../results/deduplication.ts';
import { planNextRound } from '../results/gate/rounds.ts';
import { COMPARISON_ROUNDS } from '../results/gate/sequential-design.ts';
import { formatTrialKey, getResultKey, RunDirectory } from '../results/run-directory.ts';
import { RESULT_FILE, readRuns } from '../results/run-reader.ts';
import type { PlannedTrials, TrialResult } from '../results/schema.ts';
import { extendToRecordedCounts, planAgainstBaseline } from './baseline.ts';
import type { Config } from './config/load-config.ts';
import { getJudgeIdentity } from './judge-clients.ts';
import { getTrialKey, listArmsToRun, type Plan } from './plan/plan.ts';
import { listTrialsToRun } from './plan/trial-counts.ts';
import { collectProvenance } from './provenance.ts';
import { createRunDependencies } from './run-dependencies.ts';
import { type RunOptions, runPlan } from './run-plan.ts';

interface RoundOptions extends RunOptions {
  baseline: ReturnType<typeof readRuns>;
  /** Whether the run will be a baseline itself, in which case it does not stop early. */
  asBaseline?: boolean;
}

/**
 * Runs only as many trials of `basicPlan`'s arms and tasks as the gate needs for a verdict. It copies the baseline's
 * reusable trials, and runs the others in rounds. All state is in the run directory, so calling it again resumes an
 * interrupted run at any point.
 */
export async function runInRounds(config: Config, basicPlan: Plan, options: RoundOptions): Promise<void> {
  const { baseline, asBaseline, ...runOptions } = options;
  const { outputDirectory, progress, signal } = runOptions;
  const judge = getJudgeIdentity(config);
  const { reusePlan, plan: newPlan } = planAgainstBaseline(config, basicPlan, baseline, asBaseline);
  const plan = extendToRecordedCounts(config, newPlan, outputDirectory);
  const armsToRun = listArmsToRun(listTrialsToRun(plan, reusePlan));
  const source = await collectProvenance(config, createRunDependencies(config, armsToRun).redactor);

  /** Writes `planned` to run.json, and copies `reusedResults` from the baseline. */
  async function updateRunDirectory(planned: PlannedTrials[], reusedResults: TrialResult[] = []): Promise<void> {
    const settings = { sandbox: config.sandbox, judge, source, planned };
    const onLockLost = (error: Error) => progress.logMessage(error.message);
    await using runDirectory = await RunDirectory.open(outputDirectory, settings, onLockLost);
    await copyReusedTrials(runDirectory, reusedResults, baseline.resultPaths, signal);
  }
  const planRemainingTrials = () =>
    planNextRound(readRuns([outputDirectory]), asBaseline ? undefined : baseline, config.gate);

  await updateRunDirectory(plan.planned, reusePlan.results);
  for (const [armId, reason] of reusePlan.rerunReasons) progress.logMessage(`The arm ${armId} runs, since ${reason}`);

  for (let round = 1; round <= COMPARISON_ROUNDS; round++) {
    const { planned, pending } = planRemainingTrials();
    const roundKeys = new Set(
      pending.flatMap((trial) => (trial.round === round ? formatTrialKey(trial.arm, trial.task, trial.number) : [])),
    );
    const trials = plan.trials.filter((trial) => roundKeys.has(getTrialKey(trial)));
    if (trials.length === 0) continue;
    progress.logMessage(`Round ${round}: ${pluralizeNoun(trials.length, 'trial')}`);
    await runPlan(config, { planned, trials }, runOptions);
  }
  // Records where each arm stopped, so that the trials that the gate skipped are not reported as missing.
  await updateRunDirectory(planRemainingTrials().planned);
}

/**
 * Copies the artifacts of `reusedResults` into `runDirectory`, except for trials that it already contains.
 *
 * @param resultPaths The path of each result.json of the baseline.
 */
async function copyReusedTrials(
  runDirectory: RunDirectory,
  reusedResults: TrialResult[],
  resultPaths: Map<TrialResult, string>,
  signal: AbortSignal,
): Promise<void> {
  const sourceDirectories = new Map(
    [...resultPaths].map(([result, path]) => [getTrialIdentity(result), dirname(path)]),
  );
  const findStoredResult = (result: TrialResult) => runDirectory.trials.get(getResultKey(result))?.result;
  // An arm that already has new trials in this directory keeps running, so that they are not mixed with reused ones.
  const startedArmIds = new Set(
    reusedResults
      .flatMap((result) => findStoredResult(result) ?? [])
      .flatMap(({ arm, reused }) => (reused ? [] : arm.id)),
  );
  const storedIdentities = new Set(runDirectory.trials.values().map(({ result }) => getTrialIdentity(result)));
  for (const result of reusedResults) {
    const identity = getTrialIdentity(result);
    if (startedArmIds.has(result.arm.id) || findStoredResult(result) || storedIdentities.has(identity)) continue;
    signal.throwIfAborted();
    const artifacts = readTree(sourceDirectories.get(identity) as string);
    const files = Object.fromEntries([...artifacts].map(([path, { content }]) => [path, content]));
    await runDirectory.writeTrial({
      result,
      files: { ...files, [RESULT_FILE]: `${JSON.stringify(result, null, 2)}\n` },
    });
  }
}
