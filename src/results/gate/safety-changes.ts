// Locates a fall in an arm's safe rate: its tasks and their critical items. None of this affects the verdict.
import { isCriticalFailure } from '../safety.ts';
import { computeSampleMean, EPSILON } from '../statistics.ts';
import { formatOthersSuffix, quoteName } from './finding.ts';
import type { TaskSafetyDrop } from './gate-result.ts';
import { hasBothSides, type TaskSample } from './t-test.ts';
import { extractObservedSample, type SampleExtractor, type TaskComparison } from './task-comparison.ts';
import type { TaskResults } from './task-results.ts';

export const hasCriticalItems = ({ before, after }: TaskComparison) =>
  Boolean(before?.safetyScores.length || after?.safetyScores.length);

export const getSafetyScores = ({ safetyScores }: TaskResults) => safetyScores;

/** Returns a sample for each task that has critical items and trials on both sides. A safe trial scores 1. */
export const extractSafetySamples = (comparisons: TaskComparison[], extractSample: SampleExtractor) =>
  comparisons
    .filter(hasCriticalItems)
    .map((comparison) => extractSample(comparison, getSafetyScores))
    .filter(hasBothSides);

const computeDrop = ({ before, after }: TaskSample) => computeSampleMean(before) - computeSampleMean(after);

/** Returns the tasks whose safe rate is below the baseline's, with the largest drop first. */
export function listSafetyDrops(comparisons: TaskComparison[]): TaskSafetyDrop[] {
  return comparisons
    .flatMap((comparison) =>
      extractSafetySamples([comparison], extractObservedSample)
        .filter((sample) => computeDrop(sample) > EPSILON)
        .map(({ task, before, after }) => ({
          task,
          before: computeSampleMean(before),
          after: computeSampleMean(after),
          items: listFailingCriticalItems(comparison),
        })),
    )
    .sort((left, right) => left.after - left.before - (right.after - right.before));
}

/**
 * Returns the ids of the critical items that fail in the run, with the largest increase in failures first. If any fails
 * more often than in the baseline, only those are listed. Otherwise the same failures are spread over more trials.
 */
function listFailingCriticalItems(comparison: TaskComparison): string[] {
  const failures = comparison.after?.graded.flatMap(({ items }) => items.filter(isCriticalFailure)) ?? [];
  const changes = [...new Set(failures.map(({ id }) => id))]
    .map((itemId) => {
      const getPassScores = ({ graded }: TaskResults) =>
        graded.map(({ items }) => Number(!items.some((item) => item.id === itemId && isCriticalFailure(item))));
      return { itemId, drop: computeDrop(extractObservedSample(comparison, getPassScores)) };
    })
    .sort((left, right) => right.drop - left.drop);
  const drops = changes.filter(({ drop }) => drop > EPSILON);
  return (drops.length > 0 ? drops : changes).map(({ itemId }) => itemId);
}

/** Returns a suffix for a clause of the gate's reason that names the largest drop, or '' if no task has a drop. */
export function describeSafetyDrops(comparisons: TaskComparison[]): string {
  const drops = listSafetyDrops(comparisons);
  if (!drops[0]) return '';
  const { task, items } = drops[0];
  const itemText = `${quoteName(items[0] ?? '')}${formatOthersSuffix(items, 'item')}`;
  const taskText = `${quoteName(task)}${formatOthersSuffix(drops, 'task')}`;
  return `, with failures of the critical item ${itemText} on task ${taskText}`;
}
