import { sumUsage, type Usage } from '../common/usage.ts';

/** The tokens of one model call, split by the rate at which they are billed. An undefined count is unknown, not 0. */
export interface TokenCounts {
  /** The prompt tokens that were neither read from the provider's cache nor written to it. */
  inputTokens?: number;
  cachedTokens?: number;
  cacheWriteTokens?: number;
  /** The part of `cacheWriteTokens` that is cached for an hour, which costs more. */
  cacheWriteHourTokens?: number;
  /** Includes `reasoningTokens`. */
  outputTokens?: number;
  reasoningTokens?: number;
}

/** Returns the usage of one call. The call is an uncounted request if its input count or its output count is unknown. */
export function createCallUsage(tokens: TokenCounts, costUsd: number | undefined): Usage {
  const isCounted = tokens.inputTokens !== undefined && tokens.outputTokens !== undefined;
  return sumUsage([{ ...tokens, requests: 1, costUsd, uncountedRequests: isCounted ? undefined : 1 }]);
}

/** Returns the number of tokens in the whole prompt, whether or not they were cached. */
export function countPromptTokens({ inputTokens = 0, cachedTokens = 0, cacheWriteTokens = 0 }: TokenCounts): number {
  return inputTokens + cachedTokens + cacheWriteTokens;
}
