// Predicts how many trials a run in rounds will need, by simulating it with a bootstrap of the baseline's trials.
import { randomLcg } from 'd3-random';
import { getArmTaskKey } from '../deduplication.ts';
import {
  FORMAT_VERSION,
  getExpectedTrialCount,
  isGraded,
  type PlannedTrials,
  type RunResults,
  type TrialResult,
} from '../schema.ts';
import { computeMean, computeSum } from '../statistics.ts';
import type { GateInput } from './confirmation.ts';
import { type PendingTrial, planNextRound } from './rounds.ts';
import type { GateSettings } from './settings.ts';

/** The approximate limit on the trials of all simulations together, which keeps the forecast of a large plan fast. */
const MAX_SIMULATED_TRIALS = 10_000;
const MAX_SIMULATIONS = 100;

/**
 * Runs all remaining rounds of `input.run` in memory.
 *
 * @param simulateTrial Returns a graded result for a pending trial.
 * @returns The finished run, whose plan records its early stops.
 */
export function simulateRounds(
  input: GateInput,
  settings: GateSettings,
  simulateTrial: (trial: PendingTrial) => TrialResult,
): RunResults {
  const { run, baseline, references } = input;
  const { planned, pending } = planNextRound(run, baseline, settings, references);
  if (pending.length === 0) return { ...run, planned };
  const results = run.results.concat(pending.map(simulateTrial));
  return simulateRounds({ ...input, run: { ...run, results } }, settings, simulateTrial);
}

/**
 * Estimates the number of trials that each arm runs if its scores have not changed. Both sides are resampled from the
 * baseline's trials, which slightly underestimates the variance.
 *
 * @param run The plan, and the results that are reused from `baseline`.
 * @returns The mean number of trials, reused ones included, by arm id.
 */
export function forecastTrialCounts(
  run: RunResults,
  baseline: RunResults,
  settings: GateSettings,
): Map<string, number> {
  const random = randomLcg(0);
  const baselineResults = baseline.results.filter(isGraded);
  const baselineResultsByKey = Map.groupBy(baselineResults, getArmTaskKey);
  const resampleTrial = ({ arm, task }: Pick<PlannedTrials, 'arm' | 'task'>, trial: number): TrialResult => {
    const candidates = baselineResultsByKey.get(getArmTaskKey({ arm, task })) ?? [];
    const result = candidates[Math.floor(random() * candidates.length)];
    // Without its id, the resampled trial does not count as a reused copy of the baseline's.
    if (result) return { ...result, trial, id: undefined };
    // The baseline has no scores of a new task or arm, so its simulated trials score 0.
    return { format: FORMAT_VERSION, arm, task, trial, status: 'graded', items: [] };
  };
  const planEntries = new Map(run.planned.map((entry) => [getArmTaskKey(entry), entry]));
  const simulateTrial = ({ arm, task, number }: PendingTrial) =>
    resampleTrial(planEntries.get(getArmTaskKey({ arm: { id: arm }, task: { id: task } })) as PlannedTrials, number);

  const reusedKeys = new Set(run.results.map(getArmTaskKey));
  const trialsPerSimulation = baselineResults.length + computeSum(run.planned.map(({ trials }) => trials));
  const simulationCount = Math.min(MAX_SIMULATIONS, Math.ceil(MAX_SIMULATED_TRIALS / trialsPerSimulation));
  const finalPlans = Array.from({ length: simulationCount }, () => {
    const results = baselineResults.map((result) =>
      reusedKeys.has(getArmTaskKey(result)) ? result : resampleTrial(result, result.trial),
    );
    const { planned } = simulateRounds({ run, baseline: { ...baseline, results } }, settings, simulateTrial);
    return Map.groupBy(planned, ({ arm }) => arm.id);
  });
  const armIds = new Set(run.planned.map(({ arm }) => arm.id));
  return new Map(
    [...armIds].map((armId) => {
      const trialCounts = finalPlans.map((plan) => computeSum((plan.get(armId) ?? []).map(getExpectedTrialCount)));
      return [armId, computeMean(trialCounts) ?? 0];
    }),
  );
}
