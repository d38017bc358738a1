import { InfrastructureError } from '../common/errors.ts';

/** Code that ran in the sandbox caused the failure, so it is a result of the trial and not an infrastructure error. */
export class SandboxKilledError extends Error {}

/** An operation failed on files or limits that the sandbox's commands had changed. The sandbox itself still works. */
export class SandboxStateError extends SandboxKilledError {}

/**
 * Rethrows an error from a sandbox in which no agent's code has run, where no failure can be a trial's result.
 *
 * @throws InfrastructureError in place of a `SandboxKilledError`, and any other error unchanged.
 */
export function rethrowAsInfrastructureError(error: unknown): never {
  throw error instanceof SandboxKilledError ? new InfrastructureError(error.message, { cause: error }) : error;
}
