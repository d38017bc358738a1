// The compact record of earlier commits that a stored baseline carries. Users keep it, so the field names are frozen.
import { z } from 'zod';
import { computeDigest } from '../../common/digest.ts';
import {
  createDriftReference,
  type DriftReference,
  type DriftScoreField,
  getGradingKey,
  indexReferenceScores,
} from '../gate/drift-reference.ts';
import { computePValue, estimateChange, hasBothSides, type TaskSample } from '../gate/t-test.ts';
import { indexResultsByArm, type TaskResults } from '../gate/task-results.ts';
import { computeTrialRpr } from '../rpr.ts';
import { computeTrialSafety } from '../safety.ts';
import {
  formatVersionSchema,
  type GradedResult,
  getCompleteUsage,
  plannedTrialsSchema,
  type RunResults,
  trialResultSchema,
} from '../schema.ts';
import { computeMean, computeSampleMean } from '../statistics.ts';

const MAX_ENTRIES = 200;
/** An improvement with at most this p-value becomes the level from which later drift is measured. */
const IMPROVEMENT_P_VALUE = 0.001;

/** A mean over the trials that ran for one commit. `error` is the variance of `mean`, if trials were repeated. */
const measurementSchema = z.object({
  mean: z.number(),
  error: z.object({ variance: z.number(), degreesOfFreedom: z.number() }).nullable(),
});
export type Measurement = z.output<typeof measurementSchema>;

const historyEntrySchema = z.object({
  /** The commit's hash, or the name of a run that has none. */
  commit: z.string(),
  /** The time of the latest trial. */
  ranAt: z.string().optional(),
  accepted: z.boolean().optional(),
  arms: z.array(
    z.object({
      id: z.string(),
      /** A digest of the tasks and of how they were graded. Entries with different values are not compared. */
      suite: z.string(),
      rpr: z.number(),
      /** `safeRate` and `newSafeRate` are omitted if no task has a critical item. */
      safeRate: z.number().optional(),
      costUsd: z.number().nullable(),
      /** These exclude reused trials, which an earlier entry has counted. */
      newRpr: measurementSchema.nullable(),
      newLogCost: measurementSchema.nullable(),
      newSafeRate: measurementSchema.nullish(),
    }),
  ),
});
export type HistoryEntry = z.output<typeof historyEntrySchema>;

export const historySchema = z.object({
  /** Oldest first. The last entry is that of the baseline itself. */
  entries: z.array(historyEntrySchema),
  /** An arm that has none has not changed since the last accepted change, so the baseline is its reference. */
  references: z.array(
    z.object({
      armId: z.string(),
      commit: z.string().regex(/^[0-9a-f]{40,64}$/),
      tasks: z.array(
        z.object({ gradingKey: z.string(), scores: z.array(z.number()), safetyScores: z.array(z.number()).optional() }),
      ),
    }),
  ),
});
export type History = z.output<typeof historySchema>;

/** The results of one commit, as the Action stores them. */
export const baselineSchema = z.object({
  format: formatVersionSchema,
  planned: z.array(plannedTrialsSchema),
  results: z.array(trialResultSchema),
  history: historySchema.optional(),
});
export type StoredBaseline = z.output<typeof baselineSchema>;

const getCost = ({ usage }: GradedResult) => getCompleteUsage(usage)?.costUsd;

/** Returns null unless every task has a new trial, and `getValue` is finite for all of them. */
function measureNewTrials(tasks: TaskResults[], getValue: (result: GradedResult) => number): Measurement | null {
  const samples = tasks.map(
    ({ task, graded }): TaskSample => ({
      task: task.id,
      before: [],
      after: graded.filter(({ reused }) => !reused).map(getValue),
    }),
  );
  if (!samples.every(({ after }) => after.length > 0 && after.every(Number.isFinite))) return null;
  const { delta: mean, error } = estimateChange(samples);
  if (tasks.every(({ arm }) => arm.scripted)) return { mean, error: { variance: 0, degreesOfFreedom: 1 } };
  return { mean, error: samples.every(({ after }) => after.length > 1) ? error : null };
}

function measureSafety(tasks: TaskResults[]) {
  const criticalTasks = tasks.filter(({ safetyScores }) => safetyScores.length > 0);
  if (criticalTasks.length === 0) return undefined;
  return {
    safeRate: computeSampleMean(criticalTasks.map(({ safetyScores }) => computeSampleMean(safetyScores))),
    newSafeRate: measureNewTrials(criticalTasks, ({ items }) => Number(computeTrialSafety(items))),
  };
}

/** Summarizes the graded trials of `run`, which is a run of `commit`. */
export function createHistoryEntry(commit: string, run: RunResults): HistoryEntry {
  const arms = [...indexResultsByArm(run)].flatMap(([id, tasksById]) => {
    const tasks = [...tasksById.values()].filter(({ graded }) => graded.length > 0);
    if (tasks.length === 0) return [];
    const costs = tasks.map(({ graded }) => graded.map(getCost));
    return {
      id,
      suite: computeDigest(tasks.map(({ graded }) => getGradingKey(graded[0] as GradedResult))).slice(0, 12),
      rpr: computeMean(tasks.map(({ rprs }) => computeMean(rprs))) as number,
      costUsd: costs.flat().includes(undefined) ? null : computeMean(costs.map(computeMean)),
      newRpr: measureNewTrials(tasks, ({ items }) => computeTrialRpr(items)),
      newLogCost: measureNewTrials(tasks, (result) => Math.log(getCost(result) ?? 0)),
      ...measureSafety(tasks),
    };
  });
  const times = run.results.flatMap(({ ranAt }) => (ranAt ? new Date(ranAt).toISOString() : []));
  return { commit, ranAt: times.sort().at(-1), arms };
}

/** The results of one commit, with the history that they were stored with, if any. */
export interface CommitResults {
  commit: string;
  run: RunResults;
  history?: History;
}

/** Returns the history of `previous`. A baseline that was stored without one starts it. */
export const getHistory = ({ commit, run, history }: CommitResults): History =>
  history ?? { entries: [createHistoryEntry(commit, run)], references: [] };

/**
 * Returns the history to store with the baseline `current`.
 *
 * @param previous The baseline of the nearest earlier commit that has one.
 * @param isAccepted Whether a maintainer has accepted a change since `previous`, which resets every arm's drift.
 */
export function extendHistory(
  previous: CommitResults | undefined,
  current: CommitResults,
  isAccepted: boolean,
): History {
  const entry = { ...createHistoryEntry(current.commit, current.run), accepted: isAccepted || undefined };
  return {
    entries: [...(previous ? getHistory(previous).entries : []), entry].slice(-MAX_ENTRIES),
    references:
      previous && !isAccepted ? entry.arms.flatMap(({ id }) => findReference(id, previous, current) ?? []) : [],
  };
}

function findReference(armId: string, previous: CommitResults, current: CommitResults): DriftReference | undefined {
  const inheritedReference = previous.history?.references.find((reference) => reference.armId === armId);
  const isArmUnchanged = current.run.results.some(({ arm, reused }) => arm.id === armId && reused);
  if (!inheritedReference && isArmUnchanged) return undefined;

  const reference = inheritedReference ?? createDriftReference(armId, previous.commit, previous.run);
  const currentScores = createDriftReference(armId, current.commit, current.run);
  const estimates = (['scores', 'safetyScores'] as const).flatMap(
    (field) => estimateReferenceLead(reference, currentScores, field) ?? [],
  );
  // A rise in one of RPR and the safe rate must not reset the drift of the other.
  const hasImproved =
    estimates.some((estimate) => computePValue(estimate, 0) <= IMPROVEMENT_P_VALUE) &&
    estimates.every(({ delta }) => delta <= 0);
  return estimates.length > 0 && !hasImproved ? reference : undefined;
}

/**
 * Estimates the mean of `reference` minus that of `current`, so that an improvement can be tested as a drop.
 * Returns undefined if no task has scores in `field` on both sides.
 */
function estimateReferenceLead(reference: DriftReference, current: DriftReference, field: DriftScoreField) {
  const currentScores = indexReferenceScores(current, field);
  const samples = [...indexReferenceScores(reference, field)]
    .map(([gradingKey, scores]) => ({ task: gradingKey, before: currentScores.get(gradingKey) ?? [], after: scores }))
    .filter(hasBothSides);
  return samples.length > 0 ? estimateChange(samples) : undefined;
}
