// Compatible providers add fields, omit them and set them to null. One unexpected field must not lose the usage of a
// call, so these schemas never fail.
import { z } from 'zod';

/** Returns a schema that parses a value to undefined if it is missing or does not match `schema`. */
export const createLenientSchema = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

export const anyValueSchema = z.unknown().optional();

/**
 * Parses a value that is not a string to `''`. It avoids `.catch`, because most fields are missing and creating an error
 * for each would take most of the time of parsing a long request.
 */
export const stringOrEmptySchema = anyValueSchema.transform((value) => (typeof value === 'string' ? value : ''));

export const optionalStringSchema = createLenientSchema(z.string());
export const optionalCountSchema = createLenientSchema(z.int().nonnegative());

/** Returns a schema for a list that keeps the elements that match `schema`. A single value counts as a list of one. */
export function createLenientListSchema<Element>(schema: z.ZodType<Element>) {
  return anyValueSchema.transform((value): Element[] =>
    [value ?? []].flat().flatMap((element) => schema.safeParse(element).data ?? []),
  );
}
