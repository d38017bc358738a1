import { formatDuration, formatNumber, formatUsd } from '../../common/number-format.ts';
import { type GradedResult, getCompleteUsage } from '../schema.ts';
import type { UsageField } from './gate-result.ts';
import { hasBothSides, type TaskSample } from './t-test.ts';
import { extractObservedSample, type TaskComparison } from './task-comparison.ts';
import type { TaskResults } from './task-results.ts';

/** The kinds of usage that the gate compares. */
export const USAGE_MEASURES = [
  { field: 'costUsd', name: 'cost', formatValue: formatUsd },
  { field: 'tokens', name: 'tokens', formatValue: formatNumber },
  { field: 'seconds', name: 'time', formatValue: formatDuration },
] as const;

/**
 * Returns undefined if the amount is unknown. The time excludes the provider's delays, so an outage cannot raise it.
 */
function getUsageAmount({ arm, usage, seconds }: GradedResult, field: UsageField): number | undefined {
  if (arm.scripted) return undefined;
  if (field === 'seconds') return seconds?.agent && Math.max(0, seconds.agent - (seconds.providerWait ?? 0));
  const {
    costUsd,
    inputTokens = 0,
    cachedTokens = 0,
    cacheWriteTokens = 0,
    outputTokens,
  } = getCompleteUsage(usage) ?? {};
  return field === 'costUsd' ? costUsd : outputTokens && inputTokens + cachedTokens + cacheWriteTokens + outputTokens;
}

/** Returns the known amounts of `field`, for each task that has some on both sides. */
export function extractUsageSamples(comparisons: TaskComparison[], field: UsageField): TaskSample[] {
  const getAmounts = ({ graded }: TaskResults) => graded.map((result) => getUsageAmount(result, field) ?? Number.NaN);
  return comparisons
    .map((comparison) => extractObservedSample(comparison, getAmounts))
    .map(({ task, before, after }) => ({
      task,
      before: before.filter(Number.isFinite),
      after: after.filter(Number.isFinite),
    }))
    .filter(hasBothSides);
}
