// The artifacts through which the steps of a workflow run communicate: the plan, rounds, results and errors.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import { InputError } from '../common/errors.ts';
import { MAX_ROUNDS } from '../results/gate/confirmation.ts';
import { getResultKey } from '../results/run-directory.ts';
import { RESULT_FILE, readResultFile } from '../results/run-reader.ts';
import { type TrialResult, trialResultSchema } from '../results/schema.ts';
import { type BudgetLimit, budgetLimitSchema, carrySpending } from './budget.ts';
import type { BenchmarkArtifacts } from './github/artifacts.ts';
import { getRunAttempt } from './github/workflow-run.ts';
import { createWarningHandler } from './job-log.ts';
import {
  allocateShardBudgets,
  listFirstRoundShards,
  type PlanFailure,
  planFailureSchema,
  type Shard,
  type SharedPlan,
  sharedPlanSchema,
} from './shared-plan.ts';
import { createStepError, type StepError, stepErrorSchema } from './step-error.ts';

const limitDownloads = pLimit(8);

/** A plan, and the attempt of the workflow run that uploaded it. Artifacts of earlier attempts are obsolete. */
export type DownloadedPlan = SharedPlan & { attempt: number };

export const NO_PLAN_MESSAGE = 'This run has no plan. The step "plan" must succeed first, with the same "name".';

/** @throws {InputError} If another benchmark in this workflow run has the same name. */
export async function uploadPlan(artifacts: BenchmarkArtifacts, plan: SharedPlan | PlanFailure): Promise<void> {
  await artifacts.uploadJson('plan', plan, { requireUnusedName: true });
}

/** Returns what the step `plan` uploaded last, or undefined if it has uploaded nothing. */
export async function downloadPlanOrFailure(
  artifacts: BenchmarkArtifacts,
): Promise<DownloadedPlan | PlanFailure | undefined> {
  const artifact = await artifacts.downloadJson('plan', z.union([planFailureSchema, sharedPlanSchema]));
  return artifact && { ...artifact.data, attempt: artifact.attempt };
}

/** @throws {InputError} If the step `plan` has not run or has failed. */
export async function downloadPlan(artifacts: BenchmarkArtifacts): Promise<DownloadedPlan> {
  const plan = await downloadPlanOrFailure(artifacts);
  if (!plan) throw new InputError(NO_PLAN_MESSAGE);
  if ('reason' in plan) throw new InputError(plan.reason);
  return plan;
}

/** A round after the first. */
const roundSchema = z.object({
  /** The trials of the arms whose verdict is undecided or unconfirmed. */
  trialKeysByShardNumber: z.record(z.string(), z.array(z.string())),
  /** The budget limits of the shards of all rounds. */
  limitsByShardNumber: z.record(z.string(), budgetLimitSchema),
});

export async function uploadRound(
  artifacts: BenchmarkArtifacts,
  roundNumber: number,
  round: z.output<typeof roundSchema>,
): Promise<void> {
  await artifacts.uploadJson(`round-${roundNumber}`, round);
}

const downloadRound = (artifacts: BenchmarkArtifacts, plan: DownloadedPlan, roundNumber: number) =>
  artifacts.downloadJson(`round-${roundNumber}`, roundSchema, plan.attempt);

/**
 * Returns the trials that `shard` must run, and its limit in the newest allocation of the budget.
 *
 * @throws {InputError} If the step `round` has not started the shard's round.
 */
export async function downloadShardAssignment(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  shard: Shard,
): Promise<{ trialKeys: string[]; budgetLimit: BudgetLimit }> {
  let newestAllocation = { attempt: plan.attempt, limits: allocateShardBudgets(plan, listFirstRoundShards(plan)) };
  let trialKeys = shard.round === 1 ? shard.trialKeys : undefined;
  // In a rerun, a round after the shard's own may have reallocated the budget.
  const lastRoundNumber = getRunAttempt() > plan.attempt ? MAX_ROUNDS : shard.round;
  for (let roundNumber = 2; roundNumber <= lastRoundNumber; roundNumber++) {
    const round = await downloadRound(artifacts, plan, roundNumber);
    if (!round) continue;
    if (roundNumber === shard.round) trialKeys = round.data.trialKeysByShardNumber[shard.number] ?? [];
    if (round.attempt >= newestAllocation.attempt)
      newestAllocation = { attempt: round.attempt, limits: round.data.limitsByShardNumber };
  }
  if (!trialKeys) throw new InputError(`The step "round" must start round ${shard.round} before this shard runs.`);
  return {
    trialKeys,
    budgetLimit: newestAllocation.limits[shard.number] as BudgetLimit,
  };
}

type StepId = `${'shard' | 'round'}-${number}`;

/**
 * Passes a configuration or internal error to the step `summary`, and returns it. An infrastructure error is not
 * uploaded, since the summary shows it as missing trials.
 */
export async function uploadStepError(
  artifacts: BenchmarkArtifacts,
  stepId: StepId,
  error: unknown,
): Promise<StepError> {
  const stepError = createStepError(error);
  if (stepError.owner !== 'infrastructure')
    await artifacts.uploadJson(`error-${stepId}`, stepError).catch(createWarningHandler('The error was not uploaded'));
  return stepError;
}

/**
 * Returns the newest error of a step, if there is one.
 *
 * @param minAttempt The last attempt in which the step uploaded its output, which supersedes earlier attempts' errors.
 */
export async function downloadStepError(
  artifacts: BenchmarkArtifacts,
  stepId: StepId,
  minAttempt: number,
): Promise<StepError | undefined> {
  const artifact = await limitDownloads(() => artifacts.downloadJson(`error-${stepId}`, stepErrorSchema, minAttempt));
  return artifact?.data;
}

/** Returns the error of the step `round`, unless a later attempt has started the round. */
export async function downloadRoundError(artifacts: BenchmarkArtifacts, plan: DownloadedPlan, roundNumber: number) {
  const round = await downloadRound(artifacts, plan, roundNumber);
  return downloadStepError(artifacts, `round-${roundNumber}`, round?.attempt ?? plan.attempt);
}

/** A trial can be in two shards, one of them in the last round. Each must find only its own artifact. */
function getTrialArtifactKey({ side, commit, round }: Shard, trialKey: string): string {
  const prefix = { head: 'trial', base: 'base', confirmation: `fresh-${commit?.slice(0, 7)}` }[side];
  return `${round === MAX_ROUNDS ? 'late-' : ''}${prefix}/${trialKey}`;
}

/** Uploads a trial's directory, and returns the artifact's id. */
export const uploadTrial = (artifacts: BenchmarkArtifacts, shard: Shard, trialKey: string, directory: string) =>
  artifacts.uploadDirectory(getTrialArtifactKey(shard, trialKey), directory);

/** Uploads all results of a shard as one small artifact, so that later steps need not download each trial. */
export async function uploadShardResults(
  artifacts: BenchmarkArtifacts,
  shard: Shard,
  results: TrialResult[],
): Promise<void> {
  await artifacts.uploadJson(`results-${shard.number}`, results);
}

/**
 * Downloads a shard's results so far. A trial's own artifact is downloaded only if the shard's result list has no
 * graded result for it, as when a job was lost before it uploaded the list.
 *
 * @returns At most one result for each trial, and the attempt that uploaded the list, or else the plan's attempt.
 */
export async function downloadShardResults(
  artifacts: BenchmarkArtifacts,
  plan: DownloadedPlan,
  shard: Shard,
): Promise<{ results: TrialResult[]; attempt: number }> {
  const resultList = await limitDownloads(() =>
    artifacts.downloadJson(`results-${shard.number}`, z.array(trialResultSchema), plan.attempt),
  );
  const listedResults = new Map(resultList?.data.map((result) => [getResultKey(result), result]));
  const minAttempt = resultList ? resultList.attempt + 1 : plan.attempt;
  const results = await limitDownloads.map(shard.trialKeys, async (trialKey) => {
    const listedResult = listedResults.get(trialKey);
    if (listedResult?.status === 'graded') return listedResult;
    const unlistedResults = await Array.fromAsync(
      artifacts.downloadAttempts(getTrialArtifactKey(shard, trialKey), minAttempt),
      ({ id, directory }): TrialResult => ({ ...readResultFile(join(directory, RESULT_FILE)), artifact: id }),
    );
    // The artifacts are newest first, and each result carries the spending of the one before it.
    return unlistedResults.reduceRight(carrySpending, listedResult);
  });
  return { results: results.filter((result) => result !== undefined), attempt: resultList?.attempt ?? plan.attempt };
}
