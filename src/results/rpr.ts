// The Rubric Pass Rate (RPR), as defined in section 3.3.2 of the Alipay-PIBench paper.
import { type EvaluationMethod, type ItemResult, METHODS } from './schema.ts';
import { computeSum } from './statistics.ts';

const METHOD_WEIGHTS: Record<EvaluationMethod, number> = { static: 1, unit: 1, integration: 2, e2e: 2, llm: 1 };

/** Returns 0 for an error, the item's partial score if it has one, and otherwise 1 for a pass or 0 for a failure. */
export const getItemScore = ({ outcome, score }: ItemResult) =>
  outcome === 'error' ? 0 : (score ?? Number(outcome === 'pass'));

/** Returns the methods that at least one of `items` uses, in the order of `METHODS`. */
export const listItemMethods = (items: ItemResult[]) =>
  METHODS.filter((method) => items.some((item) => item.method === method));

/** Returns the mean score of the `items` that use `method`, or null if none does. */
export function computeMethodPassRate(items: ItemResult[], method: EvaluationMethod): number | null {
  // This is the hottest loop of a report, so it allocates no intermediate array.
  let itemCount = 0;
  let totalScore = 0;
  for (const item of items) {
    if (item.method !== method) continue;
    itemCount++;
    totalScore += getItemScore(item);
  }
  return itemCount > 0 ? totalScore / itemCount : null;
}

function computeWeightedMean(terms: [weight: number, value: number][]): number {
  const totalWeight = computeSum(terms.map(([weight]) => weight));
  return totalWeight > 0 ? computeSum(terms.map(([weight, value]) => weight * value)) / totalWeight : 0;
}

/**
 * Returns the RPR of a trial with these `items`, from 0 to 1: the weighted mean of its methods' pass rates.
 * If any item has a `weight`, the items' weights are used instead, since they already include the methods' weights.
 */
export function computeTrialRpr(items: ItemResult[]): number {
  if (items.some(({ weight }) => weight !== undefined)) {
    return computeWeightedMean(items.map((item) => [item.weight ?? 1, getItemScore(item)]));
  }
  return computeWeightedMean(
    METHODS.map((method) => {
      const passRate = computeMethodPassRate(items, method);
      return passRate === null ? [0, 0] : [METHOD_WEIGHTS[method], passRate];
    }),
  );
}
