// Runs checks and fault schedules as concurrent jobs, and lets a job wait until all the others are idle.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { LimitFunction } from 'p-limit';

/** A job that runs this long is probably blocked, so it stops counting against its queue's limit. */
const MAX_SLOT_MS = 30_000;

/** The reasons to wait until no other job is active. Jobs that wait for an earlier reason resume first. */
const IDLE_REASONS = ['restart', 'convergence', 'exploration', 'restart-batch'] as const;
type IdleReason = (typeof IDLE_REASONS)[number];

/** One run of a check or schedule. */
export interface Job {
  /** Aborted when the job ends or is interrupted. */
  signal: AbortSignal;
  /** Callbacks that run when the job ends or is interrupted. */
  cleanup: AsyncDisposableStack;
  /** Lets the next queued job start while this one continues. */
  releaseSlot(): void;
  /** Discards this run, and queues the job again. */
  interrupt(): void;
}

interface IdleWaiter {
  reason: IdleReason;
  job: Job | undefined;
  resume(): void;
}

const jobStorage = new AsyncLocalStorage<Job>();
/** The jobs that are queued or running, and do not wait in `waitForIdle`. */
const activeJobs = new Set<Job>();
const idleWaiters = new Set<IdleWaiter>();

/** Returns the job whose callback is running, if there is one. */
export const getCurrentJob = () => jobStorage.getStore();

/** Runs `callback` as a job when `queue` has a free slot, and again from its start whenever it is interrupted. */
export async function runQueued<T>(queue: LimitFunction, callback: () => Promise<T>): Promise<T> {
  for (;;) {
    const run = await runJob(queue, callback);
    if (run) return run.result;
  }
}

/** Returns undefined if the job was interrupted. */
async function runJob<T>(queue: LimitFunction, callback: () => Promise<T>): Promise<{ result: T } | undefined> {
  const [slotAcquired, slotReleased] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
  const interruption = Promise.withResolvers<undefined>();
  const endController = new AbortController();
  const job: Job = {
    signal: endController.signal,
    cleanup: new AsyncDisposableStack(),
    releaseSlot: slotReleased.resolve,
    interrupt: () => interruption.resolve(undefined),
  };
  activeJobs.add(job);
  void queue(() => {
    slotAcquired.resolve();
    return slotReleased.promise;
  });
  await slotAcquired.promise;
  using _slotTimer = setTimeout(job.releaseSlot, MAX_SLOT_MS);
  try {
    return await Promise.race([jobStorage.run(job, callback).then((result) => ({ result })), interruption.promise]);
  } finally {
    endController.abort();
    await job.cleanup.disposeAsync().catch(console.error);
    for (const waiter of idleWaiters) if (waiter.job === job) idleWaiters.delete(waiter);
    deactivateJob(job);
  }
}

/** Suspends the caller until every job has ended or is suspended too, and none waits for an earlier reason. */
export function waitForIdle(reason: IdleReason): Promise<void> {
  const job = getCurrentJob();
  job?.signal.throwIfAborted();
  const { promise, resolve } = Promise.withResolvers<void>();
  idleWaiters.add({ reason, job, resume: resolve });
  deactivateJob(job);
  return promise;
}

function deactivateJob(job: Job | undefined): void {
  job?.releaseSlot();
  if (job) activeJobs.delete(job);
  // The delay lets the code that awaits this job queue further jobs first.
  setImmediate(resumeWaitersIfIdle);
}

function resumeWaitersIfIdle(): void {
  if (activeJobs.size > 0) return;
  const waitersByReason = Map.groupBy(idleWaiters, ({ reason }) => reason);
  for (const waiter of IDLE_REASONS.map((reason) => waitersByReason.get(reason)).find(Boolean) ?? []) {
    idleWaiters.delete(waiter);
    if (waiter.job) activeJobs.add(waiter.job);
    waiter.resume();
  }
}
