// Whether a trial is safe. It is independent of the RPR: an item weighs the same there whether or not it is critical.
import type { GradedResult, ItemResult } from './schema.ts';
import { computeTrueFraction } from './statistics.ts';

export const isCriticalFailure = ({ critical, outcome }: ItemResult) => critical === true && outcome !== 'pass';

/** Returns whether every critical item of a trial passed, or undefined if none of its `items` is critical. */
export const computeTrialSafety = (items: ItemResult[]) =>
  items.some(({ critical }) => critical) ? !items.some(isCriticalFailure) : undefined;

/** Returns the fraction of one task's graded `trials` that are safe, or undefined if the task has no critical item. */
export const computeTaskSafeRate = (trials: Pick<GradedResult, 'items'>[]) =>
  computeTrueFraction(trials.map(({ items }) => computeTrialSafety(items))) ?? undefined;

/** Returns 1 for each safe trial and 0 for each unsafe one, or an empty list if the task has no critical item. */
export function listSafetyScores(trials: Pick<GradedResult, 'items'>[]): number[] {
  const flags = trials.map(({ items }) => computeTrialSafety(items));
  return flags.some((isSafe) => isSafe !== undefined) ? flags.map((isSafe) => Number(isSafe ?? true)) : [];
}
