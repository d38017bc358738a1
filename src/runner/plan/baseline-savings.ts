import { forecastTrialCounts } from '../../results/gate/forecast.ts';
import { planNextRound } from '../../results/gate/rounds.ts';
import type { RunResults } from '../../results/schema.ts';
import { summarizeRun } from '../../results/summary.ts';
import type { Config } from '../config/load-config.ts';
import { estimateArmCosts } from './cost-estimate.ts';
import type { Plan } from './plan.ts';
import type { ReusePlan } from './reuse.ts';

/**
 * The number of agent runs that one arm needs against a baseline. `plan --format json` prints it, so its property names
 * are released.
 */
export interface ArmSaving {
  id: string;
  /** The number of trials that are copied from the baseline. */
  reused: number;
  /** The reason why the arm is not reused, or null if it is. */
  whyRun: string | null;
  /** The number of agent runs if the gate stops after the first round. */
  least: number;
  /** The number of agent runs if every round runs. */
  most: number;
  /** The expected number of agent runs if the change affects no score. */
  expected: number;
  /** The cost of the `most` runs, or null if it is unknown. */
  maxCostUsd: number | null;
  /** The cost of the `expected` runs, or null if it is unknown. */
  costUsd: number | null;
}

/**
 * Estimates how many agent runs each arm needs once trials are reused from `baseline` and the gate can stop early.
 *
 * @param asBaseline Whether the run will be a baseline itself.
 */
export function estimateBaselineSavings(
  config: Config,
  { plan, reusePlan }: { plan: Plan; reusePlan: ReusePlan },
  baseline: RunResults,
  asBaseline?: boolean,
): ArmSaving[] {
  const { results: reusedResults, rerunReasons } = reusePlan;
  const estimates = estimateArmCosts(plan.planned, config, summarizeRun(baseline));
  const run = { planned: plan.planned, results: reusedResults };
  // A run that will be a baseline never stops early.
  const earlyStopBaseline = asBaseline ? undefined : baseline;
  const { pending: pendingTrials } = planNextRound(run, earlyStopBaseline, config.gate);
  const forecast = earlyStopBaseline && forecastTrialCounts(run, earlyStopBaseline, config.gate);
  return estimates.map(({ id, trials: trialCount, costUsd }) => {
    const reusedCount = reusedResults.filter(({ arm }) => arm.id === id).length;
    const expectedRunCount = Math.round(forecast?.get(id) ?? trialCount) - reusedCount;
    return {
      id,
      reused: reusedCount,
      whyRun: rerunReasons.get(id) ?? null,
      least: pendingTrials.filter(({ arm }) => arm === id).length,
      most: trialCount - reusedCount,
      expected: expectedRunCount,
      maxCostUsd: costUsd === null ? null : (costUsd * (trialCount - reusedCount)) / trialCount,
      costUsd: costUsd === null ? null : (costUsd * expectedRunCount) / trialCount,
    };
  });
}
