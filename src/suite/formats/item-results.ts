// Maps the tests that an evaluator reported to the results of rubric items.
import type { ItemResult } from '../../results/schema.ts';
import { SandboxKilledError } from '../../sandbox/errors.ts';
import type { TestReport } from '../driver.ts';
import { listItemsWithNeeds, type RubricItem } from '../task.ts';
import { describeMissingTest } from './missing-test.ts';
import { createResultLookup } from './test-names.ts';

type ItemGrade = Pick<ItemResult, 'outcome' | 'message' | 'score'>;

/** A result repeats the properties of its item that scoring needs, so that a run can be scored without its tasks. */
const createItemResult = ({ id, method, weight, critical }: RubricItem, grade: ItemGrade): ItemResult => ({
  id,
  method,
  ...grade,
  weight,
  critical,
});

export const createErrorResult = (item: RubricItem, message: string) =>
  createItemResult(item, { outcome: 'error', message });

/** Returns the report of `runEvaluator`, or an empty report if the code under test killed the sandbox. */
export async function catchSandboxKill(runEvaluator: () => Promise<TestReport>): Promise<TestReport> {
  try {
    return await runEvaluator();
  } catch (error) {
    if (!(error instanceof SandboxKilledError)) throw error;
    return { results: [], missingReason: error.message };
  }
}

/**
 * Returns one result for each of `items`. An item passes only if all its tests were reported and every such result is a
 * pass.
 * @param evaluatorOutput Quoted in the message of a missing test, if the report is empty.
 */
export function computeItemResults(items: RubricItem[], report: TestReport, evaluatorOutput = ''): ItemResult[] {
  const findResults = createResultLookup(report.results);
  return items.map((item) => {
    const testResults = item.tests.flatMap((testName) => findResults(testName));
    const failure =
      testResults.find(({ outcome }) => outcome === 'fail') ?? testResults.find(({ outcome }) => outcome === 'error');
    if (failure) {
      return createItemResult(item, { outcome: failure.outcome, message: failure.message, score: failure.score });
    }
    const missingTestName = item.tests.find((testName) => findResults(testName).length === 0);
    if (missingTestName !== undefined) {
      return createErrorResult(item, describeMissingTest(missingTestName, report, evaluatorOutput));
    }
    return createItemResult(item, { outcome: 'pass', score: testResults[0]?.score });
  });
}

/** Returns `results` in the order of `items`. A pass becomes a failure if one of the item's `needs` did not pass. */
export function applyNeeds(items: RubricItem[], results: ItemResult[]): ItemResult[] {
  const resultsById = new Map(results.map((result) => [result.id, result]));
  for (const item of listItemsWithNeeds(items, [...resultsById.keys()])) {
    const { id, needs } = item;
    const unmetNeed = needs.find((neededId) => resultsById.get(neededId)?.outcome !== 'pass');
    const result = resultsById.get(id);
    if (!unmetNeed || !result) continue;
    const failure = createItemResult(item, { outcome: 'fail', message: `Counts only if ${unmetNeed} passes` });
    resultsById.set(id, { ...(result.outcome === 'pass' ? failure : result), blockedBy: unmetNeed });
  }
  return items.flatMap(({ id }) => resultsById.get(id) ?? []);
}
