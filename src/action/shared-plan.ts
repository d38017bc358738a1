// The plan that the step `plan` uploads, from which the other jobs of the same workflow run learn what to do.
import * as core from '@actions/core';
import { z } from 'zod';
import type { GateSettings } from '../results/gate/settings.ts';
import { baselineSchema, historySchema } from '../results/history/history.ts';
import { getResultKey } from '../results/run-directory.ts';
import { runFileSchema } from '../results/run-reader.ts';
import { isGraded, type TrialResult, trialResultSchema } from '../results/schema.ts';
import { allocateBudget, type BudgetLimit, budgetLimitSchema, costSchema } from './budget.ts';
import { type StepError, stepErrorSchema } from './step-error.ts';

/** The trials of one matrix job. */
const shardSchema = z.object({
  /** Starts at 1, and is unique across all rounds. */
  number: z.number(),
  round: z.number(),
  /** The commit whose config the shard runs. For a confirmation, it is `commit`. */
  side: z.enum(['head', 'base', 'confirmation']),
  commit: z.string().optional(),
  trialKeys: z.array(z.string()),
  costsByTrialKey: z.record(z.string(), costSchema),
});
export type Shard = z.output<typeof shardSchema>;

const commitRunSchema = z.object({
  runFile: runFileSchema,
  /** Results that are copied from a stored baseline. No shard runs their trials. */
  reusedResults: z.array(trialResultSchema),
});

export const sharedPlanSchema = z.object({
  head: commitRunSchema,
  /** Undefined if there is no commit to compare with. If it has only `commit`, that commit has no config. */
  base: z
    .object({
      commit: z.string(),
      /** Set if the base commit's stored results are the baseline. */
      storedBaseline: baselineSchema.optional(),
      /** Set if the base commit runs again, for `rerunReason`. */
      run: commitRunSchema.optional(),
      rerunReason: z.string().optional(),
      /** Set if the base commit cannot be benchmarked. */
      errorMessage: z.string().optional(),
      history: historySchema.optional(),
    })
    .optional(),
  /** The fresh trials that may run to confirm a regression against stored ones, for each earlier commit. */
  confirmations: z.array(
    z.object({ commit: z.string(), source: z.enum(['baseline', 'reference']), runFile: runFileSchema }),
  ),
  /** For a push, the nearest earlier baseline, and the commits between it and this one. */
  previous: z.object({ commit: z.string(), baseline: baselineSchema, skippedCommits: z.array(z.string()) }).optional(),
  /** The trials of unchanged arms, which run only for the base commit and count for both commits. */
  sharedTrialKeys: z.array(z.string()),
  gate: z.custom<GateSettings>(),
  /** The head's `budget.run`, which covers both commits. */
  budget: budgetLimitSchema,
  /** The shards of every round that may be needed, so that a shard has the same trials in every attempt. */
  shards: z.array(shardSchema),
});
export type SharedPlan = z.output<typeof sharedPlanSchema>;

/** The reason why no trial runs. It is uploaded instead of the plan. */
export const planFailureSchema = z.object({
  kind: z.enum([...stepErrorSchema.shape.owner.options, 'no-key']),
  reason: z.string(),
});
export type PlanFailure = z.output<typeof planFailureSchema>;

export const listFirstRoundShards = ({ shards }: SharedPlan) => shards.filter(({ round }) => round === 1);

export const listTrialKeys = (shards: Shard[]) => shards.flatMap(({ trialKeys }) => trialKeys);

/** Returns the elements of `trialKeys` that have no graded result in `results`. */
export function listUngradedKeys(trialKeys: string[], results: TrialResult[]): string[] {
  const gradedKeys = new Set(results.filter(isGraded).map(getResultKey));
  return trialKeys.filter((trialKey) => !gradedKeys.has(trialKey));
}

/**
 * Returns whether an error affects only an earlier commit: a configuration error in a shard with no trial of the head.
 */
export const isBaseError = ({ sharedTrialKeys }: SharedPlan, { side, trialKeys }: Shard, { owner }: StepError) =>
  owner === 'configuration' &&
  (side === 'confirmation' || (side === 'base' && !trialKeys.some((trialKey) => sharedTrialKeys.includes(trialKey))));

/**
 * Divides the unspent budget among the ungraded trials of `activeShards`.
 *
 * @param resultsByShardNumber The results so far, whose cost counts as spent.
 * @returns The limit of every shard of `plan`, by shard number.
 */
export function allocateShardBudgets(
  plan: SharedPlan,
  activeShards: Shard[],
  resultsByShardNumber = new Map<number, TrialResult[]>(),
): Record<number, BudgetLimit> {
  const shardCosts = plan.shards.map(({ number, costsByTrialKey }) => {
    const results = resultsByShardNumber.get(number) ?? [];
    const activeKeys = activeShards.find((shard) => shard.number === number)?.trialKeys ?? [];
    const pendingCosts = listUngradedKeys(activeKeys, results).flatMap((trialKey) => costsByTrialKey[trialKey] ?? []);
    return { number, results, pendingCosts };
  });
  return allocateBudget(plan.budget, shardCosts);
}

/** The shards of the round that starts, and whether a later round may have any. */
export interface RoundStart {
  shards: Shard[];
  hasLaterRound: boolean;
}

/** Sets the outputs `shards`, `matrix` and `more`. */
export function setMatrixOutputs({ shards: roundShards, hasLaterRound }: RoundStart): void {
  core.setOutput('shards', roundShards.length);
  core.setOutput('matrix', { shard: roundShards.map(({ number }) => number) });
  core.setOutput('more', hasLaterRound);
}
