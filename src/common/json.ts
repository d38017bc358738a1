export type JsonObject = Record<string, unknown>;

/** Whether `value` is an object, and neither an array nor null. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `JSON.parse` accepts any depth, but recursive code that traverses the result would overflow the stack. */
const MAX_DEPTH = 200;

function isWithinDepth(value: unknown, maxDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return maxDepth > 0 && Object.values(value).every((child) => isWithinDepth(child, maxDepth - 1));
}

/** Parses untrusted `text`. Returns undefined if it is not valid JSON or is nested deeper than `MAX_DEPTH`. */
export function tryParseJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return isWithinDepth(value, MAX_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}
