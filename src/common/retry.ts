import pRetry from 'p-retry';
import { logDebug } from './debug-log.ts';
import { formatStackTrace, isInfrastructureError, NonRetryableError } from './errors.ts';

export const MAX_ATTEMPTS = 3;

/**
 * Runs `operation` up to `MAX_ATTEMPTS` times, with exponential backoff, while it throws a retryable infrastructure error.
 *
 * @param signal Prevents further retries once it is aborted.
 * @throws The error of the last attempt.
 */
export function retryInfrastructureErrors<T>(operation: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  return pRetry(operation, {
    retries: MAX_ATTEMPTS - 1,
    minTimeout: 500,
    onFailedAttempt: ({ error, attemptNumber }) => logDebug(`Attempt ${attemptNumber}: ${formatStackTrace(error)}`),
    shouldRetry: ({ error }) =>
      isInfrastructureError(error) && !(error instanceof NonRetryableError) && !signal?.aborted,
  });
}
