import * as core from '@actions/core';
import { InputError } from '../../common/errors.ts';
import { pluralizeNoun } from '../../common/strings.ts';
import { MissingSecretError } from '../../llm/api-keys.ts';
import { createPlanTable } from '../../reporting/plan-table.ts';
import { renderTerminalTable } from '../../reporting/terminal.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { COMPARISON_ROUNDS } from '../../results/gate/sequential-design.ts';
import { gateSettingsSchema } from '../../results/gate/settings.ts';
import { FORMAT_VERSION, type RunResults } from '../../results/schema.ts';
import { summarizeRun } from '../../results/summary.ts';
import { getJudgeIdentity } from '../../runner/judge-clients.ts';
import { estimateArmCosts } from '../../runner/plan/cost-estimate.ts';
import { createPlan, getTrialKey, listArmsToRun } from '../../runner/plan/plan.ts';
import { estimateSensitivity, formatSensitivity } from '../../runner/plan/sensitivity.ts';
import { collectProvenance } from '../../runner/provenance.ts';
import { createRunDependencies } from '../../runner/run-dependencies.ts';
import { findPreviousBaseline } from '../baseline-history.ts';
import { loadActionConfig } from '../config.ts';
import { BenchmarkArtifacts } from '../github/artifacts.ts';
import { findBaseCommit } from '../github/base-commit.ts';
import { describeRunWithoutSecrets, isBaselineRun } from '../github/workflow-run.ts';
import type { ActionInputs } from '../inputs.ts';
import { createWarningHandler, logInfo } from '../job-log.ts';
import { type CommitWorkload, partitionTrials } from '../planning/partition-trials.ts';
import { type ConfirmationWorkload, planConfirmations } from '../planning/plan-confirmations.ts';
import { scheduleShards } from '../planning/schedule-shards.ts';
import { selectBaseline, warnOfUnreadableBaseline } from '../planning/select-baseline.ts';
import { computeRunState, getPendingTrialKey } from '../run-state.ts';
import { assertNoApiKeyInOutputs } from '../secrets.ts';
import {
  listFirstRoundShards,
  listTrialKeys,
  type PlanFailure,
  type RoundStart,
  type SharedPlan,
  setMatrixOutputs,
} from '../shared-plan.ts';
import { uploadPlan } from '../step-artifacts.ts';
import { createStepError } from '../step-error.ts';

/**
 * Plans the run, uploads the plan and sets the first round's matrix. If planning fails, the failure is uploaded and
 * returned instead, so that the step `summary` can report it.
 *
 * @returns The shards of the first round, which are none after a failure.
 */
export async function runPlanStep(inputs: ActionInputs): Promise<RoundStart & { failure?: PlanFailure }> {
  const plan = await createSharedPlan(inputs).catch(createPlanFailure);
  await uploadPlan(new BenchmarkArtifacts(inputs.benchmarkName), plan);
  if ('reason' in plan) {
    const roundStart = { shards: [], hasLaterRound: false };
    setMatrixOutputs(roundStart);
    return { ...roundStart, failure: plan };
  }
  const shards = listFirstRoundShards(plan);
  const trialCount = listTrialKeys(shards).length;
  const laterTrialCount =
    listTrialKeys(plan.shards.filter(({ round }) => round <= COMPARISON_ROUNDS)).length - trialCount;
  const suffix = laterTrialCount > 0 ? `, and up to ${laterTrialCount} more in later rounds` : '';
  core.info(`Planned ${pluralizeNoun(trialCount, 'trial')} in ${pluralizeNoun(shards.length, 'shard')}${suffix}`);
  const roundStart = { shards, hasLaterRound: plan.shards.length > shards.length };
  setMatrixOutputs(roundStart);
  return roundStart;
}

function createPlanFailure(error: unknown): PlanFailure {
  const { owner, message } = createStepError(error);
  const runKind = error instanceof MissingSecretError && describeRunWithoutSecrets();
  if (!runKind) return { kind: owner, reason: `Planning failed. ${message}` };
  const advice = 'A maintainer can push the commits to a branch of this repository.';
  return {
    kind: 'no-key',
    reason: `Nothing was run, because GitHub gives no secrets to ${runKind}. ${message} ${advice}`,
  };
}

async function createSharedPlan(inputs: ActionInputs): Promise<SharedPlan> {
  if (inputs.step === 'plan') assertNoApiKeyInOutputs(inputs.apiKeys);
  const config = loadActionConfig(inputs);
  const headPlan = { config, plan: await createPlan(config) };
  const baseCommit = await findBaseCommit(inputs.baselineRef, inputs.env);
  const selection = baseCommit ? await selectBaseline(baseCommit, inputs, config.prices) : undefined;
  // A push carries on the history of the branch. Unless it is compared with a commit, it also reuses those trials.
  const previous = isBaselineRun() ? await findPreviousBaseline(inputs).catch(warnOfUnreadableBaseline) : undefined;
  const storedRun = selection ? selection.storedRun : previous?.baseline;
  // A pull request must not be able to loosen its own gate, so the base commit's settings apply.
  const gate = selection ? (selection.gate ?? gateSettingsSchema.parse({})) : config.gate;

  const rerunReason = selection?.base.rerunReason;
  if (rerunReason) logInfo(`The base commit's arms run too. ${rerunReason}`);
  const { head, base, sharedTrialKeys } = partitionTrials(
    { head: headPlan, base: rerunReason ? selection.commitPlan : undefined },
    { storedRun, gate, isReuseEnabled: inputs.isReuseEnabled, isCompared: Boolean(selection) },
  );
  const plan = {
    head: await describeCommitRun(head),
    base: selection && { ...selection.base, run: base && (await describeCommitRun(base)) },
    confirmations: [],
    previous,
    sharedTrialKeys,
    gate,
    budget: config.budget.run,
  };
  logCostEstimate(head, storedRun);
  if (base) logCostEstimate(base, storedRun);
  for (const arm of estimateSensitivity({ ...config, gate }, headPlan.plan, storedRun)) logInfo(formatSensitivity(arm));

  const confirmations = selection
    ? await planConfirmations(
        head,
        {
          baseCommit: selection.base.commit,
          basePlan: selection.commitPlan,
          storedResults: base?.reusedResults ?? selection.base.storedBaseline?.results ?? [],
          references: selection.base.history?.references ?? [],
        },
        inputs,
      )
    : [];
  const workloads = [head, ...(base ? splitSharedTrials(base, new Set(sharedTrialKeys)) : [])];
  const scheduleOptions = {
    roundsByTrialKey: new Map(
      computeRunState(plan, []).ungraded.map((trial) => [getPendingTrialKey(trial), trial.round]),
    ),
    recordedResults: storedRun?.results ?? [],
    isSingleJob: inputs.step === 'all',
    requestedJobCount: inputs.requestedJobCount,
    jobSeconds: inputs.jobTimeoutMinutes * 60,
  };
  try {
    const shards = scheduleShards([...workloads, ...confirmations], scheduleOptions);
    return { ...plan, shards, confirmations: confirmations.map(describeConfirmation) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const shards = scheduleShards(workloads, scheduleOptions);
    createWarningHandler('A regression will not be confirmed with fresh trials')(error);
    return { ...plan, shards };
  }
}

const describeConfirmation = ({
  commit,
  source,
  config,
  plan,
}: ConfirmationWorkload): SharedPlan['confirmations'][number] => ({
  commit,
  source,
  runFile: { format: FORMAT_VERSION, sandbox: config.sandbox, planned: plan.planned },
});

/** Separates the shared trials, so that an error in another arm of the base commit cannot stop their shards. */
function splitSharedTrials(base: CommitWorkload, sharedTrialKeys: Set<string>): CommitWorkload[] {
  return [true, false].map((isShared) => ({
    ...base,
    trials: base.trials.filter((trial) => sharedTrialKeys.has(getTrialKey(trial)) === isShared),
  }));
}

/**
 * Returns a commit's part of the shared plan.
 *
 * @throws {MissingSecretError} If a trial that must run needs a secret that is not set.
 */
async function describeCommitRun({ config, plan, trials, reusedResults }: CommitWorkload): Promise<SharedPlan['head']> {
  // If every trial is reused, the judge's API key is not required.
  const judge = trials.length > 0 ? config.judge : undefined;
  const { redactor } = createRunDependencies({ ...config, judge }, listArmsToRun(trials));
  const provenance = await collectProvenance(config, redactor);
  // The runner downloads an action without `.git`. With `uses: $/` in a workflow, the action's ref is its commit.
  const commit = provenance.rubricon.commit ?? /^[0-9a-f]{40}$/.exec(config.env.GITHUB_ACTION_REF ?? '')?.[0];
  return {
    runFile: {
      format: FORMAT_VERSION,
      sandbox: config.sandbox,
      judge: getJudgeIdentity(config),
      planned: plan.planned,
      source: { ...provenance, rubricon: { ...provenance.rubricon, commit } },
    },
    reusedResults,
  };
}

/** Logs the expected cost of the trials that must run, based on the costs in `storedRun` if there is one. */
function logCostEstimate({ config, plan, trials }: CommitWorkload, storedRun: RunResults | undefined): void {
  const armTaskKeys = new Set(trials.map(({ arm, task }) => getArmTaskKey({ arm: arm.info, task })));
  const planned = plan.planned.filter((entry) => armTaskKeys.has(getArmTaskKey(entry)));
  if (planned.length === 0) return;
  const estimates = estimateArmCosts(planned, config, storedRun && summarizeRun(storedRun));
  core.info(renderTerminalTable(createPlanTable(estimates)));
}
