/** Describes how the delay between the attempts of an operation grows. */
export interface BackoffPolicy {
  /** The delay before the first retry. It doubles with each further retry. */
  initialDelayMs: number;
  /** The delay at which the doubling stops. It does not limit a delay that the server requests. */
  maxDelayMs?: number;
  /** The largest fraction by which a delay is shortened at random, so that concurrent clients do not retry together. */
  jitterFraction?: number;
  /** Whether a delay that the server requests also applies if it is shorter. By default, the longer delay applies. */
  allowsShorterRetryAfter?: boolean;
}

/**
 * Computes the delay before a retry, in milliseconds. The result is never negative.
 *
 * @param retryIndex The number of earlier retries, so 0 after the first attempt.
 * @param retryAfterMs The delay that the server requested, such as with a `Retry-After` header.
 */
export function computeBackoffDelayMs(policy: BackoffPolicy, retryIndex: number, retryAfterMs?: number): number {
  const { initialDelayMs, maxDelayMs = Infinity, jitterFraction = 0, allowsShorterRetryAfter = false } = policy;
  // A `Retry-After` date in the past results in a negative `retryAfterMs`.
  if (retryAfterMs !== undefined && allowsShorterRetryAfter) return Math.max(0, retryAfterMs);
  const exponentialDelayMs = Math.min(initialDelayMs * 2 ** retryIndex, maxDelayMs);
  return Math.max(exponentialDelayMs * (1 - jitterFraction * Math.random()), retryAfterMs ?? 0);
}
