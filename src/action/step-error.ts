import { z } from 'zod';
import { formatError, getErrorOwner, InfrastructureError } from '../common/errors.ts';
import { InterruptedError } from '../common/process.ts';
import { redactSecrets } from './secrets.ts';

/** An error that ended a step, in the form in which it is logged and passed to the step `summary`. */
export const stepErrorSchema = z.object({
  owner: z.enum(['configuration', 'infrastructure', 'internal']),
  message: z.string(),
});
export type StepError = z.output<typeof stepErrorSchema>;

/** Classifies `error` and redacts its message. A cancellation of the job counts as an infrastructure error. */
export function createStepError(error: unknown): StepError {
  const reportedError = error instanceof InterruptedError ? new InfrastructureError('The job was cancelled.') : error;
  return { owner: getErrorOwner(reportedError), message: redactSecrets(formatError(reportedError)) };
}
