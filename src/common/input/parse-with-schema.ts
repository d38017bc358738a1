// Formats the validation errors of every input: files, flags and the inputs of the Action.
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { pluralizeNoun } from '../strings.ts';
import { formatSuggestion, formatUnknownKeyIssue } from './field-schemas.ts';

const MAX_REPORTED_ERRORS = 10;

/** The keys that lead to a nested value, such as `['rubric', 2, 'needs']`. */
export type KeyPath = readonly PropertyKey[];

export interface ValidationError {
  keyPath: KeyPath;
  message: string;
}

/** Returns a location such as `task.yml: rubric.2.needs`. */
export const formatSourceLocation = (file: string, keyPath: KeyPath) =>
  keyPath.length > 0 ? `${file}: ${keyPath.join('.')}` : file;

/**
 * Validates `data` and returns the output of `schema`.
 *
 * @param source The name of the file that `data` was read from, or a callback that formats the location of a key path.
 * @throws {InputError} With one line of the form "LOCATION: message" for each validation error.
 */
export function parseWithSchema<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  source: string | ((keyPath: KeyPath) => string),
): z.output<Schema> {
  const result = schema.safeParse(data, { error: formatIssue });
  if (result.success) return result.data;
  const formatLocation =
    typeof source === 'string' ? (keyPath: KeyPath) => formatSourceLocation(source, keyPath) : source;
  const errors = result.error.issues.flatMap((issue) => listValidationErrors(issue, []));
  throw new InputError(formatValidationErrors(errors, formatLocation));
}

/** Returns one line of the form "LOCATION: message" for each of the first `MAX_REPORTED_ERRORS` of `errors`. */
export function formatValidationErrors(
  errors: ValidationError[],
  formatLocation: (keyPath: KeyPath) => string,
): string {
  const lines = errors
    .slice(0, MAX_REPORTED_ERRORS)
    .map(({ keyPath, message }) => `${formatLocation(keyPath)}: ${message}`);
  return [...new Set(lines)].join('\n');
}

/** Like `parseWithSchema`, for `flags` with camelCase keys. An error names the flag, such as `--test-command`. */
export const parseFlags = <Schema extends z.ZodType>(flags: object, schema: Schema) =>
  parseWithSchema(
    schema,
    flags,
    ([key]) => `--${String(key).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
  );

function listValidationErrors(issue: z.core.$ZodIssue, parentKeyPath: KeyPath): ValidationError[] {
  const unknownKeys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const keyPath = [...parentKeyPath, ...issue.path, ...unknownKeys];
  // For a union, the errors of the first variant whose type matches the value are reported.
  const variantIssues =
    issue.code === 'invalid_union' ? issue.errors.find((issues) => !issues.some(isTypeMismatch)) : undefined;
  if (!variantIssues) return [{ keyPath, message: issue.message }];
  return variantIssues.flatMap((variantIssue) => listValidationErrors(variantIssue, keyPath));
}

const isTypeMismatch = ({ code, path }: z.core.$ZodIssue) =>
  path.length === 0 && (code === 'invalid_type' || code === 'invalid_value');

const TYPE_DESCRIPTIONS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
};

const LENGTH_UNITS: Record<string, string> = { string: 'character', array: 'item' };

function formatBound(type: string, relation: string, bound: number | bigint): string {
  const unit = LENGTH_UNITS[type];
  return unit ? `must have ${relation} ${pluralizeNoun(Number(bound), unit)}` : `must be ${relation} ${bound}`;
}

/** Formats the issues for which the schema defines no message. */
const formatIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined && issue.code !== 'custom') return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_DESCRIPTIONS[issue.expected] ?? issue.expected}`;
    case 'too_big':
      return formatBound(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'too_small':
      return formatBound(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'invalid_value': {
      if (issue.expected === 'stringbool') return `must be ${TYPE_DESCRIPTIONS.boolean}`;
      const allowedValues = issue.values.map(String);
      if (allowedValues.length === 1) return `must be ${allowedValues}`;
      return `unknown value. ${formatSuggestion(String(issue.input), allowedValues)}`;
    }
    case 'invalid_union': {
      const variants = issue.errors.flat().map(({ message }) => message.replace(/^must be /, ''));
      return variants.length > 0 ? `must be ${[...new Set(variants)].join(' or ')}` : undefined;
    }
    case 'invalid_key':
      return `this key ${issue.issues[0]?.message}`;
    default:
      return formatUnknownKeyIssue(issue);
  }
};
