// Decides how many trials each arm gets on each task of a run that has a baseline.
import { getArmTaskKey } from '../../results/deduplication.ts';
import type { GateSettings } from '../../results/gate/settings.ts';
import { isArmDeterministic } from '../../results/gate/task-results.ts';
import { getResultKey } from '../../results/run-directory.ts';
import type { PlannedTrials, RunResults } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import { summarizeRun } from '../../results/summary.ts';
import type { Config } from '../config/load-config.ts';
import { estimateArmCosts } from './cost-estimate.ts';
import { getTrialKey, type Plan, resizePlan } from './plan.ts';
import type { ReusePlan } from './reuse.ts';

export interface TrialCountOptions {
  reusePlan: ReusePlan;
  /** The run that the trials are compared with, whose results may still be missing. Undefined if there is none. */
  baseline?: RunResults;
  /** The part of `budget.run` that other trials need, in US dollars. */
  reservedUsd?: number;
}

/** Returns the number of trials per task up to which a comparison may continue. */
export const getMaxTrials = ({ trialCount, gate }: { trialCount: number; gate: GateSettings }) =>
  Math.max(trialCount, gate.maxTrials ?? 0);

/**
 * Returns `plan` with its final trial counts. A reused arm has the baseline's pooled trials, plus `trials` new ones if
 * the pool needs them. A noisy arm gets `max-trials` on each task that the baseline has, as far as the budget allows.
 */
export function planTrialCounts(config: Config, plan: Plan, options: TrialCountOptions): Plan {
  const { reusePlan, baseline } = options;
  const reusedResults = Map.groupBy(reusePlan.results, getArmTaskKey);
  const baselineDigests = new Map(
    [...(baseline?.planned ?? []), ...(baseline?.results ?? [])].map((entry) => [
      getArmTaskKey(entry),
      entry.task.digest,
    ]),
  );
  const isExtensible = (entry: PlannedTrials) =>
    reusePlan.rerunReasons.has(entry.arm.id) &&
    !isArmDeterministic(entry.arm, config.gate) &&
    baselineDigests.get(getArmTaskKey(entry)) === entry.task.digest;
  const newEntries = plan.planned.filter((entry) => !reusedResults.has(getArmTaskKey(entry)));
  const maxTrials = countAffordableTrials(config, newEntries, isExtensible, options);
  return resizePlan(plan, (entry) => {
    const reusedCount = reusedResults.get(getArmTaskKey(entry))?.length;
    if (reusedCount) return reusedCount + (reusePlan.growingArmIds.has(entry.arm.id) ? entry.trials : 0);
    return isExtensible(entry) ? maxTrials : entry.trials;
  });
}

/** A round that exhausts the budget would end inconclusive, so `max-trials` is lowered to what the budget covers. */
function countAffordableTrials(
  config: Config,
  entries: PlannedTrials[],
  isExtensible: (entry: PlannedTrials) => boolean,
  { baseline, reservedUsd = 0 }: TrialCountOptions,
): number {
  const { trialCount, budget } = config;
  const maxTrials = getMaxTrials(config);
  if (maxTrials === trialCount || budget.run.usd === undefined) return maxTrials;
  const summary = baseline && summarizeRun(baseline);
  const estimateUsd = (planned: PlannedTrials[]) =>
    computeSum(estimateArmCosts(planned, config, summary).map(({ costUsd }) => costUsd ?? 0));
  const spareUsd = Math.max(0, budget.run.usd - reservedUsd - estimateUsd(entries));
  const extraTrialUsd = estimateUsd(entries.filter(isExtensible)) / trialCount;
  return extraTrialUsd > 0 ? Math.min(maxTrials, trialCount + Math.floor(spareUsd / extraTrialUsd)) : maxTrials;
}

/** Returns the trials of `plan` that `reusePlan` does not supply. */
export function listTrialsToRun(plan: Plan, { results, pendingTrialKeys }: ReusePlan): Plan['trials'] {
  const omittedKeys = new Set([...results.map(getResultKey), ...pendingTrialKeys]);
  return plan.trials.filter((trial) => !omittedKeys.has(getTrialKey(trial)));
}
