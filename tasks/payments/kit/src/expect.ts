import { inspect, isDeepStrictEqual } from 'node:util';

/** The application violated a requirement. Any other exception is a defect of the check. */
export class CheckFailedError extends Error {}

/** @throws {CheckFailedError} With `message`, if `condition` is falsy. */
export function expect(condition: unknown, message: string): asserts condition {
  if (!condition) throw new CheckFailedError(message);
}

/**
 * @param subject What was compared, as the start of the failure message.
 * @throws {CheckFailedError} Unless `actual` deeply equals `expected`.
 */
export function expectEqual<T>(subject: string, actual: T, expected: T): void {
  if (isDeepStrictEqual(actual, expected)) return;
  throw new CheckFailedError(`${subject}: expected ${formatValue(expected)}, but got ${formatValue(actual)}`);
}

/** Formats `value` on one line, and truncates long strings. */
export const formatValue = (value: unknown) => inspect(value, { breakLength: Infinity, maxStringLength: 300 });
