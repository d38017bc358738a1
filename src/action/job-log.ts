// Writes untrusted text to the job's log, where the runner would execute a line that looks like a workflow command.
import * as core from '@actions/core';
import { sanitizeLine } from '../reporting/plain-text.ts';
import type { ProgressReporter } from '../runner/progress.ts';
import { createStepError } from './step-error.ts';

/** Splits `text` into lines, none of which can be parsed as a workflow command. */
export const sanitizeLines = (text: string) => text.split('\n').map(sanitizeLine);

export const logInfo = (message: string) => core.info(sanitizeLine(message));

/** Logs `message` as an error, and makes the process exit with code 1 when it has finished. */
export const failJob = (message: string) => core.setFailed(sanitizeLines(message).join('\n'));

/**
 * Returns a rejection handler for an operation that the step can continue without. The handler logs a warning that
 * starts with `prefix` and returns undefined, but rethrows an internal error.
 */
export const createWarningHandler = (prefix: string) => (error: unknown) => {
  const { owner, message } = createStepError(error);
  if (owner === 'internal') throw error;
  return void core.warning(sanitizeLine(`${prefix}: ${message}`));
};

/** Creates a reporter that logs one line for each event, since a job's log is not a terminal. */
export function createProgressLogger(): ProgressReporter {
  let finishedCount = 0;
  let totalCount = 0;
  return {
    logMessage: logInfo,
    addPendingJobs(count) {
      totalCount = count;
    },
    reportStarted: (label) => logInfo(`Started ${label}`),
    reportFinished: (label, outcome) => logInfo(`[${++finishedCount}/${totalCount}] ${label}: ${outcome}`),
  };
}
