import { SandboxStateError } from '../../../sandbox/errors.ts';

/**
 * Returns the result of `operation`, or of `fallback` if it fails on what the agent left in the sandbox, such as a file in
 * place of a directory. Any other error is not the agent's, and is rethrown.
 */
export const catchAgentFailure = <T>(operation: Promise<T>, fallback: (error: Error) => T): Promise<T> =>
  operation.catch((error) => {
    if (error instanceof SandboxStateError) return fallback(error);
    throw error;
  });
