import { type ErrorOwner, getErrorOwner } from '../common/errors.ts';

/** `failed` means that the gate found a regression, or that `validate`, `doctor` or `annotate` found a problem. */
export const EXIT_CODES = { ok: 0, failed: 1, badInput: 2, inconclusive: 3, internalError: 4 };

const EXIT_CODE_BY_OWNER: Record<ErrorOwner, number> = {
  configuration: EXIT_CODES.badInput,
  infrastructure: EXIT_CODES.inconclusive,
  internal: EXIT_CODES.internalError,
};

/** Returns the exit code of a command that `error` has stopped. */
export const getExitCode = (error: unknown) => EXIT_CODE_BY_OWNER[getErrorOwner(error)];
