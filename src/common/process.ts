// The termination signals and the clock of the current process.
import { setMaxListeners } from 'node:events';
import { constants } from 'node:os';

/** npm forwards the SIGINT that the terminal has already sent, so one Ctrl-C can arrive twice within this interval. */
const DUPLICATE_SIGNAL_WINDOW_MS = 1000;

/** The process received a termination signal. */
export class InterruptedError extends Error {
  /** The exit code with which a shell reports the signal. */
  readonly exitCode: number;

  constructor(signal: NodeJS.Signals) {
    super('Interrupted. Finished trials are saved. Run the command again with the same --out to resume.');
    this.exitCode = 128 + constants.signals[signal];
  }
}

const interruptController = new AbortController();
setMaxListeners(0, interruptController.signal);

/** The signal that `installInterruptHandlers` returns, for code that observes it without installing the handlers. */
export const interruptSignal = interruptController.signal;

/**
 * Handles SIGINT, SIGTERM and SIGHUP. The first signal allows an orderly shutdown of the sandboxes, and a second one
 * exits the process.
 *
 * @returns A signal that aborts with an `InterruptedError` on the first termination signal.
 */
export function installInterruptHandlers(): AbortSignal {
  let firstSignalTimeMs: number | undefined;
  for (const signalName of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signalName, () => {
      const error = new InterruptedError(signalName);
      firstSignalTimeMs ??= performance.now();
      if (performance.now() - firstSignalTimeMs > DUPLICATE_SIGNAL_WINDOW_MS) process.exit(error.exitCode);
      interruptController.abort(error);
    });
  }
  return interruptSignal;
}

/** Returns the seconds since `startTimeMs`, a value of `performance.now()`, rounded to milliseconds. */
export const getElapsedSeconds = (startTimeMs: number) => Math.round(performance.now() - startTimeMs) / 1000;
