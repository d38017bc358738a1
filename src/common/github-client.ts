import { getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';

const MAX_RATE_LIMIT_RETRIES = 3;
const MAX_RETRY_DELAY_SECONDS = 300;

/**
 * Creates a client for GitHub's API that retries transient errors and waits for a rate limit to reset.
 *
 * @param logMessage Receives a message before each wait for a rate limit.
 */
export function createGitHubClient(token: string, logMessage: (message: string) => void) {
  function handleRateLimit(delaySeconds: number, _request: unknown, _octokit: unknown, retryCount: number): boolean {
    const shouldRetry = retryCount < MAX_RATE_LIMIT_RETRIES && delaySeconds <= MAX_RETRY_DELAY_SECONDS;
    if (shouldRetry) logMessage(`GitHub's API rate limit was reached. Retrying in ${delaySeconds} seconds.`);
    return shouldRetry;
  }
  const throttle = { onRateLimit: handleRateLimit, onSecondaryRateLimit: handleRateLimit };
  return getOctokit(token, { throttle }, retry, throttling);
}
