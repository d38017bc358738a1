import * as core from '@actions/core';
import { computeDigest } from '../../common/digest.ts';
import { InfrastructureError, InputError } from '../../common/errors.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { getResultKey } from '../../results/run-directory.ts';
import type { TrialResult } from '../../results/schema.ts';
import { createPlan, getTrialKey, listArmsToRun, resizePlan, type Trial } from '../../runner/plan/plan.ts';
import { createRunDependencies } from '../../runner/run-dependencies.ts';
import { runPlan } from '../../runner/run-plan.ts';
import { carrySpending } from '../budget.ts';
import { loadActionConfig, loadBaseConfig } from '../config.ts';
import { BenchmarkArtifacts, downloadArtifact } from '../github/artifacts.ts';
import { checkOutBaseCommit } from '../github/base-commit.ts';
import { createJobDirectory, getRunAttempt } from '../github/workflow-run.ts';
import type { ActionInputs } from '../inputs.ts';
import { createProgressLogger, createWarningHandler } from '../job-log.ts';
import { computeHeadroomSeconds } from '../planning/durations.ts';
import type { CommitPlan } from '../planning/partition-trials.ts';
import { registerRedactor } from '../secrets.ts';
import { isBaseError, listUngradedKeys, type Shard, type SharedPlan } from '../shared-plan.ts';
import {
  type DownloadedPlan,
  downloadPlan,
  downloadShardAssignment,
  downloadShardResults,
  uploadShardResults,
  uploadStepError,
  uploadTrial,
} from '../step-artifacts.ts';
import type { StepError } from '../step-error.ts';

/** The time that is reserved at the end of a job for closing sandboxes and uploading results. */
const SHUTDOWN_SECONDS = 180;

/**
 * Runs the shard that the input `shard` selects, and aborts it shortly before the job's timeout.
 *
 * @returns The number of the shard's trials that are still ungraded, or a configuration error of an earlier commit.
 *   That error is not thrown, since the run continues without that commit's trials.
 * @throws Any other error, after uploading it for the step `summary`.
 */
export async function runShardStep(
  inputs: ActionInputs,
  signal: AbortSignal,
): Promise<{ ungradedCount: number } | { baseError: StepError }> {
  const artifacts = new BenchmarkArtifacts(inputs.benchmarkName);
  const plan = await downloadPlan(artifacts);
  const shard = plan.shards.find(({ number }) => number === inputs.shardNumber);
  if (!shard) throw new InputError(`The input "shard" must be from 1 to ${plan.shards.length}.`);

  const deadline = new AbortController();
  const timeoutError = new InfrastructureError(`The job reached "job-minutes" (${inputs.jobTimeoutMinutes}).`);
  const remainingSeconds = inputs.jobTimeoutMinutes * 60 - SHUTDOWN_SECONDS - process.uptime();
  using _timer = setTimeout(() => deadline.abort(timeoutError), Math.max(0, remainingSeconds) * 1000);
  try {
    return {
      ungradedCount: await runShard(artifacts, plan, shard, inputs, AbortSignal.any([signal, deadline.signal])),
    };
  } catch (error) {
    const stepError = await uploadStepError(artifacts, `shard-${shard.number}`, error);
    if (!isBaseError(plan, shard, stepError)) throw error;
    return { baseError: stepError };
  }
}

/** Runs the ungraded trials of `shard` and uploads their results. Returns the number that are still ungraded. */
async function runShard(
  artifacts: BenchmarkArtifacts,
  sharedPlan: DownloadedPlan,
  shard: Shard,
  inputs: ActionInputs,
  signal: AbortSignal,
): Promise<number> {
  const { config, plan } = await recreateCommitPlan(sharedPlan, shard, inputs);
  const { trialKeys, budgetLimit } = await downloadShardAssignment(artifacts, sharedPlan, shard);
  const isRerun = getRunAttempt() > sharedPlan.attempt;
  const priorResults = isRerun ? (await downloadShardResults(artifacts, sharedPlan, shard)).results : [];
  const resultsByKey = new Map(priorResults.map((result) => [getResultKey(result), result]));
  const pendingTrials = await preparePendingTrials(
    plan.trials,
    listUngradedKeys(trialKeys, priorResults),
    resultsByKey,
  );
  registerRedactor(createRunDependencies(config, listArmsToRun(pendingTrials)).redactor);

  const outputDirectory = await createJobDirectory();
  const isCacheUsed = inputs.isCacheEnabled && config.sandbox === 'container';
  const jobSeconds = inputs.jobTimeoutMinutes * 60;
  const timeLimits = { jobSeconds, timeoutSeconds: config.timeoutSeconds, judge: config.judge };
  let hasFailedTrialUpload = false;
  core.setOutput('folder', outputDirectory);
  try {
    await runPlan(
      { ...config, budget: { ...config.budget, run: budgetLimit } },
      { planned: plan.planned, trials: pendingTrials },
      {
        outputDirectory,
        signal,
        progress: createProgressLogger(),
        priorResults,
        remoteCache: isCacheUsed ? (await import('../github/cache.ts')).openActionsCache() : undefined,
        // A trial that the job's timeout could interrupt is deferred to the next attempt.
        mayStart: (trial) => process.uptime() + computeHeadroomSeconds(trial, timeLimits) < jobSeconds,
        async onTrial(result, trialDirectory) {
          const trialKey = getResultKey(result);
          const artifactId = await uploadTrial(artifacts, shard, trialKey, trialDirectory).catch(
            createWarningHandler(`The artifact of trial ${trialKey} could not be uploaded`),
          );
          hasFailedTrialUpload ||= !artifactId;
          resultsByKey.set(trialKey, carrySpending(resultsByKey.get(trialKey), { ...result, artifact: artifactId }));
        },
      },
    );
  } finally {
    await uploadShardResults(artifacts, shard, [...resultsByKey.values()]).catch((error) => {
      // The list is the only copy of a result whose own artifact was not uploaded.
      if (hasFailedTrialUpload) throw error;
      createWarningHandler('The result list could not be uploaded, so later steps read each trial artifact')(error);
    });
  }
  return listUngradedKeys(trialKeys, [...resultsByKey.values()]).length;
}

/**
 * Loads the config and the tasks of the shard's commit, which the shared plan only describes.
 *
 * @throws {InputError} If they differ from those that the step `plan` loaded.
 */
async function recreateCommitPlan(sharedPlan: SharedPlan, shard: Shard, inputs: ActionInputs): Promise<CommitPlan> {
  const { head, base, confirmations } = sharedPlan;
  const { commit, runFile } = {
    head: { commit: undefined, runFile: head.runFile },
    base: { commit: base?.commit, runFile: base?.run?.runFile },
    confirmation: { ...confirmations.find(({ commit }) => commit === shard.commit) },
  }[shard.side];
  const headConfig = loadActionConfig(inputs);
  const config = commit
    ? loadBaseConfig(inputs, await checkOutBaseCommit(commit, inputs.env), headConfig.prices)
    : headConfig;
  const trialCounts = new Map(runFile?.planned.map((entry) => [getArmTaskKey(entry), entry.trials]));
  const plan = resizePlan(await createPlan(config), (entry) => trialCounts.get(getArmTaskKey(entry)) ?? 0);
  if (computeDigest([plan.planned, config.sandbox]) !== computeDigest([runFile?.planned, runFile?.sandbox])) {
    throw new InputError(
      'This job has other tasks or settings than the step "plan" had. Use the same inputs and commit for both.',
    );
  }
  return { config, plan };
}

/**
 * Returns the trials of `pendingKeys`. If a trial's agent finished in an earlier attempt and only its grading failed,
 * its artifact is downloaded, so that the saved patch is graded and the agent does not run again.
 */
function preparePendingTrials(
  trials: Trial[],
  pendingKeys: string[],
  priorResultsByKey: Map<string, TrialResult>,
): Promise<Trial[]> {
  const trialsByKey = new Map(trials.map((trial) => [getTrialKey(trial), trial]));
  return Promise.all(
    pendingKeys.map(async (trialKey): Promise<Trial> => {
      const { ending, artifact: artifactId } = priorResultsByKey.get(trialKey) ?? {};
      const savedTrialDirectory = ending && artifactId ? await downloadArtifact(artifactId) : undefined;
      return { ...(trialsByKey.get(trialKey) as Trial), savedTrialDirectory };
    }),
  );
}
