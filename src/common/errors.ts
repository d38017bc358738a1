/** The configuration or another input is wrong. A retry cannot help, so the command stops with exit code 2. */
export class InputError extends Error {}

/** A provider, registry, engine or machine failed. The operation is retried, and then its trial is unscored. */
export class InfrastructureError extends Error {}

/** An infrastructure error that a retry cannot resolve. */
export class NonRetryableError extends InfrastructureError {}

/** `internal` is a defect in Rubricon. Failures of the agent and of its tool are results, not exceptions. */
export type ErrorOwner = 'configuration' | 'infrastructure' | 'internal';

/** System error codes for exhausted resources and failed connections. */
const INFRASTRUCTURE_CODE_PATTERN =
  /^(E(NOSPC|DQUOT|MFILE|NFILE|NOMEM|AGAIN|IO|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|ADDRNOTAVAIL)|E(CONN|HOST|NET)[A-Z]+)$/;
/** System error codes for a path that the user may not access. */
const PERMISSION_CODE_PATTERN = /^E(ACCES|PERM|ROFS)$/;

/**
 * Classifies `error` by its class or by its system error code. If a disposer fails while an error propagates, the runtime
 * wraps both in a `SuppressedError`. The functions in this file then report the original error.
 */
export function getErrorOwner(error: unknown): ErrorOwner {
  if (error instanceof SuppressedError) return getErrorOwner(error.suppressed);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (error instanceof InputError || PERMISSION_CODE_PATTERN.test(code)) return 'configuration';
  return error instanceof InfrastructureError || INFRASTRUCTURE_CODE_PATTERN.test(code) ? 'infrastructure' : 'internal';
}

export const isInfrastructureError = (error: unknown) => getErrorOwner(error) === 'infrastructure';

export function getErrorMessage(error: unknown): string {
  if (error instanceof SuppressedError) return getErrorMessage(error.suppressed);
  return error instanceof Error ? error.message : String(error);
}

/** Returns the stack trace of `error`, followed by those of its causes. */
export function formatStackTrace(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof SuppressedError) {
    return `${formatStackTrace(error.suppressed)}\nDisposal also failed: ${formatStackTrace(error.error)}`;
  }
  const stackTrace = error.stack ?? error.message;
  return error.cause === undefined ? stackTrace : `${stackTrace}\nCaused by: ${formatStackTrace(error.cause)}`;
}

/** Returns the text that a front end prints for `error`: its message, or the stack trace of an internal error. */
export function formatError(error: unknown): string {
  if (getErrorOwner(error) !== 'internal') return getErrorMessage(error);
  return `Internal error in Rubricon. Please report it with this stack trace.\n${formatStackTrace(error)}`;
}

/** Applies `redactText` to the message and the stack trace of `error` and of its causes, and returns `error`. */
export function redactError(error: unknown, redactText: (text: string) => string): unknown {
  if (!(error instanceof Error)) return error;
  const nestedErrors = error instanceof SuppressedError ? [error.suppressed, error.error] : [error.cause];
  for (const nestedError of nestedErrors) redactError(nestedError, redactText);
  // A DOMException's message has no setter.
  const properties = { message: { value: redactText(error.message) }, stack: { value: redactText(error.stack ?? '') } };
  return Object.defineProperties(error, properties);
}
