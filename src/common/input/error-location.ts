// Attributes an error that is found after parsing to a location in an input file.
import { InputError } from '../errors.ts';
import type { KeyPath } from './parse-with-schema.ts';

/** The value at `keyPath` is invalid. The caller that knows the file converts the key path to a line number. */
export class KeyPathError extends InputError {
  readonly keyPath: KeyPath;
  /** The message without the key path. */
  readonly reason: string;

  constructor(keyPath: KeyPath, reason: string) {
    super(`${keyPath.join('.')}: ${reason}`);
    this.keyPath = keyPath;
    this.reason = reason;
  }
}

/**
 * Runs the synchronous `callback`, which reads the value at `keyPath`.
 *
 * @throws {KeyPathError} If `callback` throws an `InputError` or a system error. A nested `KeyPathError` is unchanged.
 */
export function withKeyPath<T>(keyPath: KeyPath, callback: () => T): T {
  try {
    return callback();
  } catch (error) {
    const isInputError = error instanceof InputError || (error instanceof Error && 'syscall' in error);
    if (!isInputError || error instanceof KeyPathError) throw error;
    throw new KeyPathError(keyPath, error.message);
  }
}

/** Runs `callback`, which may be asynchronous, and prefixes the message of its `InputError` with `sourceLocation`. */
export function withErrorLocation<T>(sourceLocation: string | undefined, callback: () => T): T {
  const rethrowWithLocation = (error: unknown): never => {
    throw sourceLocation && error instanceof InputError ? new InputError(`${sourceLocation}: ${error.message}`) : error;
  };
  try {
    const result = callback();
    return result instanceof Promise ? (result.catch(rethrowWithLocation) as T) : result;
  } catch (error) {
    return rethrowWithLocation(error);
  }
}
