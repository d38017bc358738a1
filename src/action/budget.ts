// Divides the run's budget among shards, whose jobs cannot see each other's spending.
import { z } from 'zod';
import { createRecord } from '../common/collections.ts';
import { sumUsage, type Usage } from '../common/usage.ts';
import { resolveJudgeEndpoint } from '../llm/endpoint.ts';
import { computeCost, findPrice } from '../llm/prices.ts';
import { countPromptTokens } from '../llm/tokens.ts';
import type { TrialResult } from '../results/schema.ts';
import { computeSum } from '../results/statistics.ts';
import type { Config } from '../runner/config/load-config.ts';
import { estimateArmCosts } from '../runner/plan/cost-estimate.ts';
import { getTaskInfo, type Trial } from '../runner/plan/plan.ts';
import { countJudgeCalls } from './planning/durations.ts';

const COST_UNITS = ['usd', 'tokens'] as const;
/** The assumed tokens of one agent run. Only its ratio to the judge's context size affects the allocation. */
const ESTIMATED_AGENT_TOKENS = 2_000_000;

export const costSchema = z.object({ usd: z.number(), tokens: z.number() });
type Cost = z.output<typeof costSchema>;

export const budgetLimitSchema = costSchema.partial();
export type BudgetLimit = z.output<typeof budgetLimitSchema>;

/** Estimates the cost of a trial's agent, judge and diagnosis. It is 0 if none of them calls a model. */
export function estimateTrialCost(trial: Trial, config: Config): Cost {
  const { arm, task } = trial;
  const { judge, budget, prices, env } = config;
  const judgeTokens = countJudgeCalls(trial, judge) * (judge?.contextTokens ?? 0);
  const judgePrice = judge && findPrice(judge.name, prices, resolveJudgeEndpoint(judge, env).baseUrl);
  const judgeUsd = computeCost({ inputTokens: judgeTokens, outputTokens: 0 }, judgePrice);
  const [agentEstimate] = estimateArmCosts([{ arm: arm.info, task: getTaskInfo(task), trials: 1 }], config);
  const agentTokens = arm.model ? Math.min(ESTIMATED_AGENT_TOKENS, budget.trial.tokens ?? Infinity) : 0;
  return { usd: (agentEstimate?.costUsd ?? 0) + (judgeUsd ?? 0), tokens: agentTokens + judgeTokens };
}

interface ShardCosts {
  number: number;
  /** The shard's results from all attempts so far. */
  results: TrialResult[];
  /** One estimate for each trial that the shard has yet to run. */
  pendingCosts: Cost[];
}

function sumSpending(results: TrialResult[]): Cost {
  const usages = results.flatMap(({ usage, retriedUsage, judgeUsage }) => [usage, retriedUsage, judgeUsage]);
  const total = sumKnownUsage(usages) ?? {};
  return { usd: total.costUsd ?? 0, tokens: countPromptTokens(total) + (total.outputTokens ?? 0) };
}

/**
 * Returns each shard's limit by shard number: what the shard has spent, plus a part of the unspent budget in proportion
 * to its pending costs. The limits add up to at most `budget`, unless more than that has already been spent.
 */
export function allocateBudget(budget: BudgetLimit, shards: ShardCosts[]): Record<number, BudgetLimit> {
  const shardTotals = shards.map(({ number, results, pendingCosts }) => ({
    number,
    spent: sumSpending(results),
    pending: createRecord(COST_UNITS, (unit) => computeSum(pendingCosts.map((cost) => cost[unit]))),
  }));
  function computeLimit({ spent, pending }: (typeof shardTotals)[number], unit: keyof Cost): number | undefined {
    const total = budget[unit];
    if (total === undefined) return undefined;
    // A limit of 0 counts as exhausted, which would stop a model whose price is 0.
    if (pending[unit] === 0) return spent[unit] || Number.MIN_VALUE;
    const unspent = Math.max(0, total - computeSum(shardTotals.map((totals) => totals.spent[unit])));
    return spent[unit] + (unspent * pending[unit]) / computeSum(shardTotals.map((totals) => totals.pending[unit]));
  }
  return Object.fromEntries(
    shardTotals.map((totals) => [totals.number, createRecord(COST_UNITS, (unit) => computeLimit(totals, unit))]),
  );
}

function sumKnownUsage(usages: (Usage | null | undefined)[]): Usage | undefined {
  const knownUsages = usages.flatMap((usage) => usage ?? []);
  return knownUsages.length > 0 ? sumUsage(knownUsages) : undefined;
}

/** Returns `result` with the spending of the result that it replaces, so that later attempts still count it. */
export function carrySpending(previousResult: TrialResult | undefined, result: TrialResult): TrialResult {
  if (!previousResult) return result;
  // Grading a saved patch keeps the id and the usage of the agent's run.
  const isRegraded = previousResult.id === result.id;
  return {
    ...result,
    retriedUsage: sumKnownUsage([
      previousResult.retriedUsage,
      ...(isRegraded ? [] : [previousResult.usage, result.retriedUsage]),
    ]),
    judgeUsage: sumKnownUsage([previousResult.judgeUsage, result.judgeUsage]),
  };
}
