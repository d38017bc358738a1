import { retryInfrastructureErrors } from '../../../common/retry.ts';
import type { ItemResult } from '../../../results/schema.ts';
import type { Evaluator, RubricItem } from '../../task.ts';
import { applyNeeds, computeItemResults } from '../item-results.ts';
import type { GradingContext } from './grading-context.ts';
import { assertMachineSpeed } from './machine-check.ts';
import { getEvaluatorLogPath, runEvaluator } from './run-evaluator.ts';
import type { ApplicationTimeout } from './timeouts.ts';

interface EvaluatorResults {
  evaluator: Evaluator;
  itemResults: ItemResult[];
  /** The application's first timeout. It is unset if every item passed regardless. */
  timeout?: ApplicationTimeout;
}

/**
 * Runs the evaluators of the items with `itemIds` concurrently, and returns the items' results in the order of the
 * rubric.
 * @throws InfrastructureError if a failure that the patch did not cause outlasts the retries.
 */
export async function evaluateItems(context: GradingContext, itemIds: string[]): Promise<ItemResult[]> {
  const items = context.task.items.filter(({ id }) => itemIds.includes(id));
  const evaluators = context.task.evaluators.filter(({ name }) => items.some((item) => item.evaluator === name));
  const runs = await runEvaluators(context, evaluators, items);
  const timedOutRuns = runs.filter(({ timeout }) => timeout);
  const [firstTimedOutRun] = timedOutRuns;
  if (firstTimedOutRun?.timeout) {
    const { evaluator, itemResults, timeout } = firstTimedOutRun;
    const timedOutItemIds = itemResults.map(({ id }) => id);
    await retryInfrastructureErrors(
      () => assertMachineSpeed(context, evaluator, timedOutItemIds, timeout),
      context.signal,
    );
  }
  // The machine's load may have dropped before the check, so only a second timeout counts against the patch.
  const timedOutEvaluators = timedOutRuns.map(({ evaluator }) => evaluator);
  const reruns = await runEvaluators(context, timedOutEvaluators, items);
  const finalRuns = [...runs.filter(({ timeout }) => !timeout), ...reruns];
  return applyNeeds(
    items,
    finalRuns.flatMap(({ itemResults }) => itemResults),
  );
}

async function runEvaluators(context: GradingContext, evaluators: Evaluator[], items: RubricItem[]) {
  const pendingRuns = evaluators.map((evaluator) =>
    retryInfrastructureErrors(() => computeEvaluatorResults(context, evaluator, items), context.signal),
  );
  // Every evaluator closes its sandboxes before the error of one of them is thrown.
  await Promise.allSettled(pendingRuns);
  return Promise.all(pendingRuns);
}

async function computeEvaluatorResults(
  context: GradingContext,
  evaluator: Evaluator,
  items: RubricItem[],
): Promise<EvaluatorResults> {
  const evaluatorItems = items.filter((item) => item.evaluator === evaluator.name);
  const itemIds = evaluatorItems.map(({ id }) => id);
  const { report, timeout } = await runEvaluator(context, evaluator, itemIds);
  const evaluatorOutput = context.artifacts.readFile(getEvaluatorLogPath(evaluator));
  const itemResults = computeItemResults(evaluatorItems, report, evaluatorOutput);
  const hasPassedAll = itemResults.every(({ outcome }) => outcome === 'pass');
  return { evaluator, itemResults, timeout: hasPassedAll ? undefined : timeout };
}
