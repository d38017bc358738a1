import { existsSync } from 'node:fs';
import { InputError } from '../../common/errors.ts';
import { getArmTaskKey } from '../../results/deduplication.ts';
import { findIncomparabilityReason } from '../../results/gate/comparability.ts';
import { formatSentence } from '../../results/gate/finding.ts';
import type { GateSettings } from '../../results/gate/settings.ts';
import { findExpiryReason, selectUnexpiredResults } from '../../results/gate/trial-age.ts';
import { getHistory, type StoredBaseline } from '../../results/history/history.ts';
import type { PlannedTrials, RunResults } from '../../results/schema.ts';
import { type Config, findConfigFile } from '../../runner/config/load-config.ts';
import { getJudgeIdentity } from '../../runner/judge-clients.ts';
import { createPlan } from '../../runner/plan/plan.ts';
import { loadBaseConfig, readGateSettings } from '../config.ts';
import { checkOutBaseCommit } from '../github/base-commit.ts';
import { downloadBaseline } from '../github/baselines.ts';
import type { ActionInputs } from '../inputs.ts';
import { createWarningHandler } from '../job-log.ts';
import { redactSecrets } from '../secrets.ts';
import type { SharedPlan } from '../shared-plan.ts';
import type { CommitPlan } from './partition-trials.ts';

interface BaselineSelection {
  /** The base commit's part of the shared plan. */
  base: Omit<NonNullable<SharedPlan['base']>, 'run'>;
  /** Undefined if the base commit has no config, or its `gate` section is invalid. */
  gate?: GateSettings;
  /** The stored results. Even if they are not the baseline, they provide durations, costs and reusable arms. */
  storedRun?: RunResults;
  /** Undefined if the base commit cannot be benchmarked. It must run again if `base.rerunReason` is set. */
  commitPlan?: CommitPlan;
}

export const warnOfUnreadableBaseline = createWarningHandler(
  'The stored baseline cannot be read, which requires the permission "actions: read"',
);

/**
 * Selects the stored baseline of the base commit if it is equivalent to running that commit, and otherwise plans to run
 * the commit again. An invalid config in that commit is not thrown, since the pull request may be fixing it.
 *
 * @param headPrices The model prices of the head's config.
 */
export async function selectBaseline(
  commit: string,
  inputs: ActionInputs,
  headPrices: Config['prices'],
): Promise<BaselineSelection> {
  const { configOverrides, env } = inputs;
  const [directory, downloadedBaseline] = await Promise.all([
    checkOutBaseCommit(commit, env),
    downloadBaseline(inputs.benchmarkName, commit, inputs.token).catch(warnOfUnreadableBaseline),
  ]);
  const history =
    downloadedBaseline && getHistory({ commit, run: downloadedBaseline, history: downloadedBaseline.history });
  const storedRun = downloadedBaseline && { ...downloadedBaseline, history: undefined };
  const configPath = findConfigFile(configOverrides.config, directory);
  const hasArmsInInputs = Boolean(configOverrides.agent?.length || configOverrides.agentCommand);
  if (configPath ? !existsSync(configPath) : !hasArmsInInputs) return { base: { commit } };

  let gate: GateSettings | undefined;
  try {
    // The gate's settings apply even if this version of Rubricon rejects another key of the base commit's config.
    gate = configPath ? readGateSettings(configPath) : undefined;
    const config = loadBaseConfig(inputs, directory, headPrices);
    gate = config.gate;
    const commitPlan = { config, plan: await createPlan(config) };
    const currentRun = storedRun && removeExpiredTrials(storedRun, config);
    const rerunReason = currentRun
      ? findRerunReason(currentRun, commitPlan)
      : 'Its stored baseline is missing or has expired.';
    if (rerunReason || !currentRun) return { base: { commit, rerunReason, history }, gate, storedRun, commitPlan };
    const storedBaseline = restrictToPlan(currentRun, commitPlan.plan.planned);
    return { base: { commit, storedBaseline, history }, gate, storedRun: storedBaseline, commitPlan };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The commit cannot run: its config may be for an older version, or refer to files that an earlier step builds.
    const isStoredRunUsable =
      gate && storedRun && !findAgeReason(storedRun, gate) && !findIncomparabilityReason(storedRun.planned, storedRun);
    if (isStoredRunUsable) return { base: { commit, storedBaseline: storedRun, history }, gate, storedRun };
    return { base: { commit, errorMessage: redactSecrets(error.message.replaceAll(`${directory}/`, '')) }, gate };
  }
}

/** Removes the arms and tasks that are not in `planned` from a stored baseline. */
function restrictToPlan(baseline: StoredBaseline, planned: PlannedTrials[]): StoredBaseline {
  const plannedKeys = new Set(planned.map(getArmTaskKey));
  const isPlanned = (entry: Pick<PlannedTrials, 'arm' | 'task'>) => plannedKeys.has(getArmTaskKey(entry));
  return { ...baseline, planned: baseline.planned.filter(isPlanned), results: baseline.results.filter(isPlanned) };
}

/**
 * Removes the expired trials of a pool that has `trialCount` others. Any that remain make the base commit run again.
 */
function removeExpiredTrials(baseline: StoredBaseline, { gate, trialCount }: Config): StoredBaseline {
  const now = new Date();
  const pools = new Map(
    [...Map.groupBy(baseline.results, getArmTaskKey)].map(([key, results]) => {
      const unexpired = selectUnexpiredResults(results, gate.maxAgeDays, now);
      const kept = unexpired.length >= trialCount ? unexpired : results;
      return [key, { kept, removedCount: results.length - kept.length }];
    }),
  );
  return {
    ...baseline,
    planned: baseline.planned.map((entry) => ({
      ...entry,
      trials: entry.trials - (pools.get(getArmTaskKey(entry))?.removedCount ?? 0),
    })),
    results: [...pools.values()].flatMap(({ kept }) => kept),
  };
}

const findAgeReason = ({ results }: RunResults, gate: GateSettings) =>
  findExpiryReason(results, gate.maxAgeDays, new Date());

/** Returns a sentence that says why `storedRun` cannot replace a run of the base commit, or undefined if it can. */
function findRerunReason(storedRun: RunResults, { config, plan }: CommitPlan): string | undefined {
  const storedKeys = new Set(storedRun.planned.map(getArmTaskKey));
  if (!plan.planned.every((entry) => storedKeys.has(getArmTaskKey(entry))))
    return 'Its stored baseline lacks some of its arms or tasks.';
  const ageReason = findAgeReason(storedRun, config.gate);
  if (ageReason) return formatSentence(ageReason);
  const conditions = { sandbox: config.sandbox, judge: getJudgeIdentity(config) ?? null };
  return findIncomparabilityReason(plan.planned, storedRun, conditions);
}
