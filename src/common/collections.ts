/** Returns an object that maps each of `keys` to the result of `computeValue` for that key. */
export const createRecord = <Key extends string, Value>(keys: readonly Key[], computeValue: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, computeValue(key)])) as Record<Key, Value>;

/**
 * Wraps `compute` with a cache of its results. A result of `undefined` or `null` is not cached.
 *
 * @param getCacheKey Maps an argument to its cache key. By default, arguments are compared by identity.
 */
export function memoizeByKey<Argument, Value>(
  compute: (argument: Argument) => Value,
  getCacheKey: (argument: Argument) => unknown = (argument) => argument,
): (argument: Argument) => Value {
  const cache = new Map<unknown, Value>();
  return (argument) => {
    const cacheKey = getCacheKey(argument);
    const value = cache.get(cacheKey) ?? compute(argument);
    cache.set(cacheKey, value);
    return value;
  };
}
