// The entry point of the Action.
import * as core from '@actions/core';
import { setDebugWriter } from '../common/debug-log.ts';
import { installInterruptHandlers } from '../common/process.ts';
import { readActionInputs } from './inputs.ts';
import { failJob, sanitizeLines } from './job-log.ts';
import { redactSecrets } from './secrets.ts';
import { createStepError } from './step-error.ts';
import { runSelectedStep } from './steps/dispatch.ts';

// An exception outside a promise chain aborts the running shard, which then still uploads its results and the error.
const uncaughtErrorController = new AbortController();
process.once('uncaughtException', (error) => {
  failJob(createStepError(error).message);
  uncaughtErrorController.abort(error);
});
const createAbortSignal = () => AbortSignal.any([installInterruptHandlers(), uncaughtErrorController.signal]);

setDebugWriter((message) => {
  for (const line of sanitizeLines(redactSecrets(message))) core.debug(line);
});

try {
  await runSelectedStep(readActionInputs(), createAbortSignal);
} catch (error) {
  failJob(createStepError(error).message);
}
