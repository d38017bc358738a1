import { formatUsd } from '../../common/number-format.ts';
import { computeCost, findPrice } from '../../llm/prices.ts';
import type { ArmInfo, PlannedTrials } from '../../results/schema.ts';
import { computeSum } from '../../results/statistics.ts';
import type { RunSummary } from '../../results/summary.ts';
import type { Config } from '../config/load-config.ts';
import { resolveArmEndpoint } from './create-arms.ts';

// The usage that is assumed for one trial of an arm that has no baseline.
const ASSUMED_REQUEST_COUNT = 40;
const ASSUMED_TOKENS_PER_REQUEST = { cachedTokens: 50_000, inputTokens: 2500, outputTokens: 1250 };

/** The expected cost of one arm. `plan --format json` prints it, so its property names and values are released. */
export interface ArmEstimate {
  id: string;
  model: string | null;
  /** The number of tasks. */
  tasks: number;
  /** The number of trials over all tasks. */
  trials: number;
  /** The cost of all trials, excluding the judge. Null if the model's price is unknown. */
  costUsd: number | null;
  /** The source of `costUsd`. */
  basis: 'no model' | 'baseline' | 'guess' | 'no price';
}

type EstimateOptions = Pick<Config, 'arms' | 'prices' | 'budget' | 'env'>;

/**
 * Estimates the cost of each arm in `planned`. The cost of a trial is capped at the trial budget.
 *
 * @param baselineSummary An earlier run. An arm that ran in it with the same model is expected to cost the same again.
 */
export function estimateArmCosts(
  planned: PlannedTrials[],
  options: EstimateOptions,
  baselineSummary?: RunSummary,
): ArmEstimate[] {
  return [...Map.groupBy(planned, ({ arm }) => arm.id)].map(([id, entries]) => {
    const { arm } = entries[0] as PlannedTrials;
    const trialCount = computeSum(entries.map(({ trials }) => trials));
    const { costUsd: trialCostUsd, basis } = estimateArmTrialCost(arm, options, baselineSummary);
    const costUsd =
      trialCostUsd === null ? null : Math.min(trialCostUsd, options.budget.trial.usd ?? Infinity) * trialCount;
    return { id, model: arm.model ?? null, tasks: entries.length, trials: trialCount, costUsd, basis };
  });
}

/** Returns the cost of all `estimates`, or null if any is unknown. */
export const sumEstimatedCosts = (estimates: ArmEstimate[]) =>
  estimates.some(({ costUsd }) => costUsd === null) ? null : computeSum(estimates.map(({ costUsd }) => costUsd ?? 0));

/** Returns a sentence on the cost of a comparison that runs `max-trials`, or undefined if that adds no trials. */
export function describeExtraTrials({ gate, trialCount }: Config, estimates: ArmEstimate[]): string | undefined {
  if (!gate.maxTrials || gate.maxTrials <= trialCount) return undefined;
  const costUsd = sumEstimatedCosts(estimates);
  const cost = costUsd ? `, which would cost ${formatUsd((costUsd * gate.maxTrials) / trialCount)}` : '';
  return `While its verdict is open, a comparison runs up to ${gate.maxTrials} trials of each task${cost}.`;
}

function estimateArmTrialCost(
  { id, model }: ArmInfo,
  options: EstimateOptions,
  baselineSummary: RunSummary | undefined,
): Pick<ArmEstimate, 'costUsd' | 'basis'> {
  if (!model) return { costUsd: 0, basis: 'no model' };
  const measuredCostUsd = baselineSummary?.arms.find((arm) => arm.id === id && arm.model === model)?.costUsd;
  if (typeof measuredCostUsd === 'number') return { costUsd: measuredCostUsd, basis: 'baseline' };
  const price = findPrice(model, options.prices, findBaseUrl(id, options));
  const requestCostUsd = computeCost(ASSUMED_TOKENS_PER_REQUEST, price);
  if (requestCostUsd === undefined) return { costUsd: null, basis: 'no price' };
  return { costUsd: requestCostUsd * ASSUMED_REQUEST_COUNT, basis: 'guess' };
}

function findBaseUrl(armId: string, { arms, env }: EstimateOptions): string | undefined {
  const armConfig = arms.find(({ id }) => id === armId) ?? arms.find(({ id }) => `${id}-skill` === armId);
  return armConfig && resolveArmEndpoint(armConfig, env)?.baseUrl;
}
