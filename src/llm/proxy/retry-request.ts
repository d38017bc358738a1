import { setTimeout as sleep } from 'node:timers/promises';
import { computeBackoffDelayMs } from '../../common/backoff.ts';
import { isInvalidRequest, isTransientFailure, type ProviderFailure } from '../client/provider-failure.ts';
import type { AttemptResult } from '../client/request-attempt.ts';

const MAX_DELAY_DOUBLINGS = 5;
const JITTER_FRACTION = 0.25;

interface RetryOptions {
  /** How long transient failures are retried, from the first one. */
  timeoutMs: number;
  /** The delay before the first retry. */
  initialDelayMs: number;
  /** Ends the current delay, and prevents further attempts. */
  signal?: AbortSignal;
  /** Called after each delay. If it returns false, no further attempt is made. */
  shouldRetry?(): boolean;
  /** Called after each transient failure. If it returns true, `timeoutMs` starts again. */
  shouldRestartTimeout?(failure: ProviderFailure): boolean;
}

/**
 * Calls `sendAttempt` until a response begins or the provider rejects the request as invalid. A transient failure is
 * retried for `timeoutMs`. A rejected key, model or account is retried once, so that a single wrong response from a
 * gateway does not stop a run.
 *
 * @returns The result of the last attempt.
 */
export async function retryRequest(
  sendAttempt: () => Promise<AttemptResult>,
  { timeoutMs, initialDelayMs, signal, shouldRetry, shouldRestartTimeout }: RetryOptions,
): Promise<AttemptResult> {
  const maxDelayMs = initialDelayMs * 2 ** MAX_DELAY_DOUBLINGS;
  const policy = { initialDelayMs, maxDelayMs, jitterFraction: JITTER_FRACTION };
  let deadline: number | undefined;
  let rejectionCount = 0;
  for (let retryIndex = 0; ; retryIndex++) {
    const result = await sendAttempt();
    const { failure, response } = result;
    if (!failure || response || isInvalidRequest(failure)) return result;
    if (!isTransientFailure(failure)) {
      if (++rejectionCount > 1 || signal?.aborted) return result;
      continue;
    }
    if (shouldRestartTimeout?.(failure) || deadline === undefined) deadline = Date.now() + timeoutMs;
    const remainingMs = Math.max(0, deadline - Date.now());
    const { retryAfterMs = 0 } = failure;
    const delayMs = Math.min(computeBackoffDelayMs(policy, retryIndex, retryAfterMs), remainingMs);
    await sleep(delayMs, undefined, { signal }).catch(() => {});
    if (remainingMs === 0 || retryAfterMs > remainingMs || signal?.aborted || shouldRetry?.() === false) return result;
  }
}
