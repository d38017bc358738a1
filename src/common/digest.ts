import { createHash } from 'node:crypto';
import { memoizeByKey } from './collections.ts';

const computeSha256 = (data: string | Buffer) => createHash('sha256').update(data).digest('hex');

/**
 * Creates a digester, which computes the hexadecimal SHA-256 digest of plain data, which may contain buffers and maps. The
 * order of keys does not matter. Digests are cached by identity, so a value must not be mutated once it is hashed.
 */
export function createDigester(): (value: unknown) => string {
  const computeValueDigest: (value: unknown) => string = memoizeByKey((value: unknown) => {
    if (Buffer.isBuffer(value)) return computeSha256(value);
    if (value === null || typeof value !== 'object') return computeSha256(JSON.stringify(value ?? null));
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    const records = entries
      .filter(([, child]) => child !== undefined)
      .map(([key, child]) => `${key}\0${computeValueDigest(child)}`);
    return computeSha256(records.sort().join('\0'));
  });
  return computeValueDigest;
}

/** Computes the digest of `value` without a shared cache. See `createDigester`. */
export const computeDigest = (value: unknown) => createDigester()(value);

/** The key under which a property is hashed, alone or with the serializer of its value. `null` omits the property. */
type FieldRule<Value> =
  | null
  | (Value extends Scalar | Scalar[] | Record<string, Scalar> ? string : never)
  | [key: string, serialize: (value: Value) => unknown];

type Scalar = string | number | boolean;

/**
 * Creates a serializer, which converts an object to the data that its stored digest hashes. `rules` must list every property
 * of `Source`, so a new property does not compile until it has a rule. Never change a key: it would change users' digests.
 * An undefined property is not hashed, so a new optional property changes only the digests of the objects that set it.
 *
 * Results are cached by identity, so that a digester hashes a shared object once.
 */
export function createSerializer<Source extends object>(rules: FieldRules<Source>) {
  const cache = new WeakMap<Source, Record<string, unknown>>();
  const properties = Object.keys(rules) as (keyof Source)[];
  return (source: Source): Record<string, unknown> => {
    const cachedValue = cache.get(source);
    if (cachedValue) return cachedValue;
    const serialized: Record<string, unknown> = {};
    for (const property of properties) {
      const [rule, value] = [rules[property] as FieldRule<unknown> | string, source[property]];
      if (rule === null || value === undefined) continue;
      if (typeof rule === 'string') serialized[rule] = value;
      else serialized[rule[0]] = rule[1](value);
    }
    cache.set(source, serialized);
    return serialized;
  };
}

type FieldRules<Source> = { [Property in keyof Source]-?: FieldRule<NonNullable<Source[Property]>> };
