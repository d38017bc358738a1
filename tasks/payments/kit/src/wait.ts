import { setTimeout as sleep } from 'node:timers/promises';
import { CheckFailedError } from './expect.ts';
import { getCurrentJob } from './scheduler.ts';

const MAX_DELAY_MS = 150;
const MAX_WAIT_MS = 90_000;
/** More than a correct application needs, unless it is waiting for a timeout. */
export const USUAL_ATTEMPT_COUNT = 12;

/**
 * Repeats `assertion` until it does not throw a `CheckFailedError`, and returns its result.
 *
 * The limit counts attempts instead of seconds. The default takes about ten seconds on an idle machine and grows with
 * the load, because each attempt makes a round trip to the process that is being waited for.
 */
export async function waitUntil<T>(assertion: () => Promise<T>, maxAttemptCount = 70): Promise<T> {
  const deadline = Date.now() + MAX_WAIT_MS;
  const job = getCurrentJob();
  for (let attempt = 1; ; attempt++) {
    job?.signal.throwIfAborted();
    try {
      return await assertion();
    } catch (error) {
      if (!(error instanceof CheckFailedError) || attempt >= maxAttemptCount || Date.now() > deadline) throw error;
    }
    // This wait will probably fail, so it overlaps with the next job.
    if (attempt === USUAL_ATTEMPT_COUNT) job?.releaseSlot();
    await sleep(Math.min(20 * attempt, MAX_DELAY_MS));
  }
}
