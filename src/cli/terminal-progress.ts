import { createLogUpdate } from 'log-update';
import { installInterruptHandlers } from '../common/process.ts';
import { sanitizeLine } from '../reporting/plain-text.ts';
import type { ProgressReporter } from '../runner/progress.ts';

const REDRAW_INTERVAL_MS = 1000;

/**
 * Creates a reporter that prints a line on standard error for each message and each finished job. On a terminal, it also
 * lists the running jobs below those lines until it is disposed of.
 */
export function createTerminalProgress(): ProgressReporter & Disposable {
  const liveRegion = process.stderr.isTTY ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  // A closed pipe or terminal must not abort the running trials.
  process.stderr.on('error', () => {});
  const startTimesByLabel = new Map<string, number>();
  let finishedCount = 0;
  let totalCount = 0;

  const getElapsedSeconds = (label: string) => (Date.now() - (startTimesByLabel.get(label) ?? Date.now())) / 1000;

  function drawRunningJobs(): void {
    const lines = [...startTimesByLabel.keys()].map(
      (label) => `  ${label} (${Math.floor(getElapsedSeconds(label))} s)`,
    );
    if (lines.length > 0) liveRegion?.([`${finishedCount} of ${totalCount} done; running:`, ...lines].join('\n'));
  }

  function logMessage(message: string): void {
    liveRegion?.clear();
    process.stderr.write(`${sanitizeLine(message)}\n`);
    drawRunningJobs();
  }

  const redrawTimer = setInterval(drawRunningJobs, REDRAW_INTERVAL_MS).unref();
  return {
    logMessage,
    addPendingJobs(jobCount) {
      totalCount = finishedCount + jobCount;
    },
    reportStarted(label) {
      startTimesByLabel.set(label, Date.now());
      drawRunningJobs();
    },
    reportFinished(label, outcome) {
      const elapsedSeconds = getElapsedSeconds(label);
      startTimesByLabel.delete(label);
      logMessage(`[${++finishedCount}/${totalCount}] ${label}: ${outcome} in ${elapsedSeconds.toFixed(1)} s`);
    },
    [Symbol.dispose]() {
      clearInterval(redrawTimer);
      liveRegion?.clear();
    },
  };
}

/**
 * Calls `callback` with a terminal progress reporter and a signal that aborts when the process is interrupted. The list
 * of running jobs is cleared before this returns, so that the caller can print its result.
 */
export async function runWithProgress<Value>(
  callback: (options: { progress: ProgressReporter; signal: AbortSignal }) => Promise<Value>,
): Promise<Value> {
  using progress = createTerminalProgress();
  return await callback({ progress, signal: installInterruptHandlers() });
}
