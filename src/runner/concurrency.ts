import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';

export const DEFAULT_CONCURRENCY = Math.min(availableParallelism(), 8);

/**
 * Calls `callback` for each job, with at most `options.concurrency` calls in progress.
 *
 * @param callback Receives a signal that aborts when `options.signal` does, or when another call throws. Jobs that have
 *   not started by then are skipped.
 * @returns The results, in the order of `jobs`.
 * @throws The first error or the abort reason, but only after every call has settled and released its resources.
 */
export async function mapConcurrently<Job, Value>(
  jobs: Job[],
  options: { concurrency?: number; signal: AbortSignal },
  callback: (job: Job, signal: AbortSignal) => Promise<Value>,
): Promise<Value[]> {
  const failureController = new AbortController();
  const signal = AbortSignal.any([options.signal, failureController.signal]);
  // Every running job listens to the signal, which can exceed Node's default limit of 10 listeners.
  setMaxListeners(0, signal);
  const limit = pLimit(options.concurrency ?? DEFAULT_CONCURRENCY);
  const values = await limit.map(jobs, async (job) => {
    if (signal.aborted) return [];
    try {
      return [await callback(job, signal)];
    } catch (error) {
      failureController.abort(error);
      return [];
    }
  });
  signal.throwIfAborted();
  return values.flat() as Value[];
}
