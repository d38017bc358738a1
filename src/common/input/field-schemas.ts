// The building blocks of the schemas for user input: files, flags and the inputs of the Action.
// `annotate` also validates a model's responses with them and sends it the errors, so those messages are prompt text.
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { isObject } from '../json.ts';

/** A longer input is not a typo, and would be slow to compare. */
const MAX_COMPARED_LENGTH = 100;

/** Returns a sentence that suggests the one of `allowedValues` closest to `input`, or lists them if none is close. */
export function formatSuggestion(input: string, allowedValues: readonly string[]): string {
  if (allowedValues.length === 0) return 'There is none.';
  const lowercaseInput = input.slice(0, MAX_COMPARED_LENGTH).toLowerCase();
  const lowercaseValues = allowedValues.map((value) => value.toLowerCase());
  const closestValue = closest(lowercaseInput, lowercaseValues);
  const isTypo = distance(lowercaseInput, closestValue) <= Math.min(3, Math.ceil(closestValue.length / 2));
  if (!isTypo) return `Known: ${allowedValues.join(', ')}.`;
  return `Did you mean "${allowedValues[lowercaseValues.indexOf(closestValue)]}"?`;
}

/** A zod error map that formats only the issue of an unknown key. */
export const formatUnknownKeyIssue: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject
    ? `unknown key. ${formatSuggestion(issue.keys[0] ?? '', Object.keys(issue.inst.shape))}`
    : undefined;

/** Accepts a mapping with only the keys of `shape`, in any letter case. A key with an empty value counts as missing. */
export function createObjectSchema<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess(
    (input, context) => {
      if (!isObject(input)) return input;
      const entries = Object.entries(input).filter(([, value]) => value !== '' && value !== undefined);
      const duplicateKey = findFirstDuplicate(entries.map(([key]) => key.toLowerCase()));
      if (duplicateKey) context.addIssue({ code: 'custom', path: [duplicateKey], message: 'is given twice' });
      return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
    },
    z.strictObject(shape, { error: formatUnknownKeyIssue }),
  );
}

/** Accepts a list, or a single item as shorthand for a list of that item. */
export const createListSchema = <Item extends z.ZodType>(itemSchema: Item, maxLength?: number) =>
  z.preprocess(
    (input) => (Array.isArray(input) || input === undefined ? input : [input]),
    maxLength ? z.array(itemSchema).max(maxLength) : z.array(itemSchema),
  );

/** Accepts what `objectSchema` accepts, or a string as shorthand for a mapping with only `shorthandKey`. */
export const createShorthandSchema = <Schema extends z.ZodType>(shorthandKey: string, objectSchema: Schema) =>
  z
    .preprocess((input) => (typeof input === 'string' ? { [shorthandKey]: input } : input), objectSchema)
    .meta({ shorthandKey });

/** Accepts one of the lowercase `values`, in any letter case. */
export const createEnumSchema = <const Values extends readonly string[]>(values: Values) =>
  z.string().toLowerCase().pipe(z.enum(values));

/** A non-empty string without NUL characters. */
export const textSchema = z.string().regex(/^[^\0]+$/, { error: ({ input }) => (input ? 'must be text' : 'is empty') });

export const createPositiveNumberSchema = (maxValue: number) => z.coerce.number().positive().max(maxValue);

export const createCountSchema = (maxValue: number) =>
  createPositiveNumberSchema(maxValue).int('must be a whole number');

/** A name that is safe as a directory name and in a comma-separated list. */
export const nameSchema = z
  .string()
  .max(100)
  .regex(/^[A-Za-z0-9][\w.-]*$/, 'must be ASCII letters, digits, ".", "_" and "-"');

export const commitHashSchema = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{40}$/, 'must be a full commit hash');

export const imageNameSchema = z.string().regex(/^\w[\w./:@-]*$/, 'must be the name of an image');

export const envVarNameSchema = z.string().regex(/^[A-Za-z_]\w*$/, 'must be the name of an environment variable');

/** The name of a variable that contains a secret. The pattern rejects a pasted secret, which would later be printed. */
export const secretEnvVarSchema = z
  .string()
  .regex(/^[A-Z][A-Z0-9_]*$/, "must be a variable's name in capitals, never the key itself");

export const envVarsSchema = z.record(envVarNameSchema, z.string());

/** A relative path that cannot escape its base directory. A leading "./" and a trailing "/" are removed. */
export const relativePathSchema = textSchema
  .transform((path) => path.replace(/^\.\/|\/$/g, ''))
  .refine(
    (path) => path.split('/').every((segment) => !['', '.', '..'].includes(segment)),
    'must be a relative path without ".."',
  );

/** Returns the first of `values` that equals an earlier one. */
export function findFirstDuplicate(values: string[]): string | undefined {
  const seenValues = new Set<string>();
  return values.find((value) => seenValues.size === seenValues.add(value).size);
}
