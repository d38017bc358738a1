// Starting the application is the slowest step of a trial, so all jobs that need a restart share one. They run together
// while no other job does, and the application is killed when each has reached the point at which it needs the kill.
import assert from 'node:assert';
import { AsyncLocalStorage } from 'node:async_hooks';
import type { ApplicationProcess } from './application-process.ts';
import { getCurrentJob, type Job, waitForIdle } from './scheduler.ts';

/**
 * A job that waits for the kill may hold a call that blocks others, as in an application with one lock or few workers.
 * If no further job gets ready within this time, the others are interrupted and run in the next batch.
 */
const STALL_TIMEOUT_MS = 3000;

interface RestartRequest {
  process: ApplicationProcess;
  whileDown: () => Promise<unknown>;
}

/** The jobs of the current batch that have not yet requested the restart. */
const preparingJobs = new Set<Job>();
const restartRequests: RestartRequest[] = [];
let stallTimer: NodeJS.Timeout | undefined;
let pendingRestart: Promise<void> | undefined;

/** Waits until only jobs that may be interrupted by a restart are running. Call it before creating any order. */
export async function joinRestartBatch(): Promise<void> {
  const job = getCurrentJob();
  assert(job, 'joinRestartBatch must be called within a job');
  await waitForIdle('restart-batch');
  preparingJobs.add(job);
  job.cleanup.defer(() => void preparingJobs.delete(job));
}

/**
 * Kills `process` with SIGKILL, runs `whileDown`, and starts the application again on the same data.
 *
 * @throws {CheckFailedError} If the application does not start.
 */
export async function restartInBatch(process: ApplicationProcess, whileDown: () => Promise<unknown>): Promise<void> {
  const job = getCurrentJob();
  job?.signal.throwIfAborted();
  assert(job && preparingJobs.delete(job), 'A restart needs the profile "restartable", and can be requested only once');
  let whileDownResult: Promise<unknown> | undefined;
  const runWhileDown = AsyncLocalStorage.bind(() => {
    whileDownResult = whileDown();
    return whileDownResult;
  });
  restartRequests.push({ process, whileDown: runWhileDown });
  clearTimeout(stallTimer);
  stallTimer = setTimeout(interruptPreparingJobs, STALL_TIMEOUT_MS);
  await waitForIdle('restart');
  pendingRestart ??= restartProcesses().finally(() => {
    pendingRestart = undefined;
  });
  await pendingRestart;
  await whileDownResult;
}

function interruptPreparingJobs(): void {
  for (const job of preparingJobs) job.interrupt();
}

async function restartProcesses(): Promise<void> {
  clearTimeout(stallTimer);
  interruptPreparingJobs();
  const requestsByProcess = Map.groupBy(restartRequests.splice(0), ({ process }) => process);
  await Promise.all(
    Array.from(requestsByProcess, async ([process, requests]) => {
      await process.kill();
      await Promise.allSettled(requests.map(({ whileDown }) => whileDown()));
      await process.start();
    }),
  );
}
