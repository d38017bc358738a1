// Decides which of the planned trials of the head and the base commit must run.
import { getArmTaskKey } from '../../results/deduplication.ts';
import type { GateSettings } from '../../results/gate/settings.ts';
import type { RunResults, TrialResult } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import type { Config } from '../../runner/config/load-config.ts';
import { getJudgeIdentity } from '../../runner/judge-clients.ts';
import type { Plan, Trial } from '../../runner/plan/plan.ts';
import { type PendingBaseline, planNoReuse, planReuse } from '../../runner/plan/reuse.ts';
import { listTrialsToRun, planTrialCounts, type TrialCountOptions } from '../../runner/plan/trial-counts.ts';
import { estimateTrialCost } from '../budget.ts';
import { logInfo } from '../job-log.ts';
import type { Shard } from '../shared-plan.ts';

/** The config of one commit, and all the trials that it specifies. */
export interface CommitPlan {
  config: Config;
  plan: Plan;
}

/** A commit's plan, divided into reused results and trials to run. */
export interface CommitWorkload extends CommitPlan {
  side: Shard['side'];
  /** Set for a confirmation. */
  commit?: string;
  reusedResults: TrialResult[];
  /** The trials that must run for this commit. */
  trials: Trial[];
}

interface PartitionOptions {
  /** The stored results of the base commit, or of an earlier commit for a push. */
  storedRun: RunResults | undefined;
  /** The settings that apply to both commits. */
  gate: GateSettings;
  isReuseEnabled: boolean;
  /** Whether the head is compared with a baseline. Otherwise it only records one. */
  isCompared: boolean;
}

/**
 * Sets the trial counts of each commit, and removes the trials that a stored baseline already has. An unchanged arm
 * that the stored baseline lacks runs only once, for the base commit, and the head shares those trials.
 *
 * @param commitPlans Includes `base` only if the base commit must run.
 */
export function partitionTrials(
  commitPlans: { head: CommitPlan; base?: CommitPlan },
  { storedRun, gate, isReuseEnabled, isCompared }: PartitionOptions,
): { head: CommitWorkload; base?: CommitWorkload; sharedTrialKeys: string[] } {
  const now = new Date();
  function planCommitReuse({ config, plan }: CommitPlan, baseline?: RunResults, pendingBaseline?: PendingBaseline) {
    if (!isReuseEnabled || !baseline) return planNoReuse(plan);
    const options = { judge: getJudgeIdentity(config), now, asBaseline: !isCompared, pendingBaseline };
    return planReuse({ ...config, gate }, plan, baseline, options);
  }
  function createWorkload(side: Shard['side'], { config, plan: basicPlan }: CommitPlan, options: TrialCountOptions) {
    const plan = planTrialCounts({ ...config, gate }, basicPlan, options);
    return {
      side,
      config,
      plan,
      reusedResults: options.reusePlan.results,
      trials: listTrialsToRun(plan, options.reusePlan),
    };
  }

  const base =
    commitPlans.base &&
    createWorkload('base', commitPlans.base, { reusePlan: planCommitReuse(commitPlans.base, storedRun) });
  const reusePlan = base
    ? planCommitReuse(commitPlans.head, ...projectBaseRun(base))
    : planCommitReuse(commitPlans.head, storedRun);
  if (isReuseEnabled && (base || storedRun)) {
    for (const [armId, reason] of reusePlan.rerunReasons) logInfo(`The arm ${armId} runs, since ${reason}`);
  }
  const baseline = base ? { planned: base.plan.planned, results: base.reusedResults } : storedRun;
  const reservedUsd = base && computeSum(base.trials.map((trial) => estimateTrialCost(trial, base.config).usd));
  return {
    head: createWorkload('head', commitPlans.head, {
      reusePlan,
      baseline: isCompared ? baseline : undefined,
      reservedUsd,
    }),
    base,
    sharedTrialKeys: reusePlan.pendingTrialKeys,
  };
}

/** Describes the base commit's run as the part that is reused, and the part that has yet to run. */
function projectBaseRun({ config, plan, reusedResults }: CommitWorkload): [RunResults, PendingBaseline] {
  const reusedKeys = new Set(reusedResults.map(getArmTaskKey));
  const { reused = [], pending = [] } = Object.groupBy(plan.planned, (entry) =>
    reusedKeys.has(getArmTaskKey(entry)) ? 'reused' : 'pending',
  );
  return [
    { planned: reused, results: reusedResults },
    { planned: pending, sandbox: config.sandbox, judge: getJudgeIdentity(config) },
  ];
}
