import { z } from 'zod';

/** A stored amount. `null` is read as an unknown amount. */
const amountSchema = z
  .number()
  .nonnegative()
  .nullish()
  .transform((value) => value ?? undefined)
  .optional();

/** The tokens and the cost of model calls, as `result.json` stores them. An undefined amount is unknown, not 0. */
export const usageSchema = z.object({
  /** The number of calls that the provider accepted. A rejected call costs nothing and is not counted. */
  requests: amountSchema,
  /** The number of calls whose final usage never arrived. If there are any, the other amounts are lower bounds. */
  uncountedRequests: amountSchema,
  /** For an agent, this excludes `cachedTokens` and `cacheWriteTokens`. For a judge, it is the whole prompt. */
  inputTokens: amountSchema,
  cachedTokens: amountSchema,
  cacheWriteTokens: amountSchema,
  /** Includes `reasoningTokens`. */
  outputTokens: amountSchema,
  reasoningTokens: amountSchema,
  costUsd: amountSchema,
});
export type Usage = z.output<typeof usageSchema>;

/** The amounts other than `requests`, in the order in which a total stores them. */
const AMOUNT_NAMES = [
  'inputTokens',
  'cachedTokens',
  'cacheWriteTokens',
  'outputTokens',
  'reasoningTokens',
  'uncountedRequests',
  'costUsd',
] as const;

/**
 * Adds up the known amounts of `usages`.
 *
 * @returns The total. It always has `requests`, and has another amount only if an element of `usages` has that amount.
 */
export function sumUsage(usages: Usage[]): Usage & { requests: number } {
  const total: Usage & { requests: number } = { requests: 0 };
  for (const usage of usages) {
    total.requests += usage.requests ?? 0;
    for (const name of AMOUNT_NAMES) {
      const amount = usage[name];
      if (amount !== undefined) total[name] = (total[name] ?? 0) + amount;
    }
  }
  return total;
}
