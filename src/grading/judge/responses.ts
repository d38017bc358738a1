// Parses the judge's responses. The error messages in this file are sent to the model when it is queried again.
import { z } from 'zod';
import { formatSchemaIssues } from '../../llm/client/model-client.ts';
import { MIN_QUOTE_LENGTH, type Quote, type QuoteLocator, type QuoteStatus } from './quotes.ts';

/** Each entry is validated separately, so that an invalid entry affects only its own rubric item. */
export const judgeResponseSchema = z.object({ items: z.array(z.looseObject({ id: z.string() })) });
type JudgeResponse = z.output<typeof judgeResponseSchema>;

const quotesSchema = z.array(z.object({ file: z.string(), quote: z.string() }));
const verdictSchema = z.object({ pass: z.boolean(), reason: z.string(), evidence: quotesSchema.nullish() });
const findingSchema = z.object({ note: z.string().nullish(), for: quotesSchema, against: quotesSchema });

export interface JudgeVerdict {
  pass: boolean;
  reason: string;
  /** Verified quotes. It is empty unless `pass` is true. */
  evidence: Quote[];
}

/** The evidence for and against a rubric item in one part of a large patch. */
export type JudgeFinding = z.output<typeof findingSchema>;

/**
 * The entry of a response for one rubric item, or the reason why it is invalid. `isEvidenceError` means that the entry
 * is well-formed, but its quotes failed verification.
 */
export type ParsedEntry<Value> =
  | { value: Value; error?: undefined; isEvidenceError?: undefined }
  | { value?: undefined; error: string; isEvidenceError?: boolean };

export type EntryParser<Value> = (
  response: JudgeResponse,
  itemId: string,
  locateQuote: QuoteLocator,
) => ParsedEntry<Value>;

const QUOTE_ERRORS: Partial<Record<QuoteStatus, string>> = {
  'unknown-file': 'names no file that was shown',
  'too-short': `has fewer than ${MIN_QUOTE_LENGTH} characters besides whitespace`,
  'not-found': 'is not in its file. Copy it exactly, without the marks at the start of lines',
};

function parseEntry<Value>(response: JudgeResponse, itemId: string, schema: z.ZodType<Value>): ParsedEntry<Value> {
  const entries = response.items.filter(({ id }) => id === itemId);
  if (entries.length !== 1) return { error: `The item is ${entries.length === 0 ? 'missing' : 'repeated'}.` };
  const parsed = schema.safeParse(entries[0]);
  return parsed.success ? { value: parsed.data } : { error: formatSchemaIssues(parsed.error).slice(0, 3).join(' ') };
}

/** Returns the error for the first of `quotes` that fails verification. `fieldName` is the field that holds them. */
function findQuoteError(fieldName: string, quotes: Quote[], locateQuote: QuoteLocator): string | undefined {
  const errors = quotes.map((quote) => QUOTE_ERRORS[locateQuote(quote)]);
  const index = errors.findIndex(Boolean);
  return index < 0 ? undefined : `Quote ${index + 1} of "${fieldName}" ${errors[index]}.`;
}

/** Returns one message for each of `items` for which `parseItem` returns an error. */
export function listEntryErrors(
  items: { id: string }[],
  parseItem: (itemId: string) => ParsedEntry<unknown>,
): string[] {
  return items.flatMap(({ id }) => {
    const { error } = parseItem(id);
    return error === undefined ? [] : `${id}: ${error}`;
  });
}

/** Parses the verdict on `itemId` without verifying its quotes. */
export const parseUnverifiedVerdict = (response: JudgeResponse, itemId: string) =>
  parseEntry(response, itemId, verdictSchema);

/** Parses the verdict on `itemId`. A pass is valid only if all its quotes exist and the patch added one of them. */
export const parseVerdict: EntryParser<JudgeVerdict> = (response, itemId, locateQuote) => {
  const entry = parseUnverifiedVerdict(response, itemId);
  if (entry.error !== undefined) return entry;
  const { pass, reason } = entry.value;
  if (!pass) return { value: { pass, reason, evidence: [] } };
  const evidence = entry.value.evidence ?? [];
  const error = findQuoteError('evidence', evidence, locateQuote);
  if (error) return { error, isEvidenceError: true };
  if (evidence.some((quote) => locateQuote(quote) === 'added')) return { value: { pass, reason, evidence } };
  return {
    error: 'A pass needs a quote from lines that the patch added or changed. If there is none, the item fails.',
    isEvidenceError: true,
  };
};

/** Parses the finding on `itemId`. It is valid only if all its quotes exist. */
export const parseFinding: EntryParser<JudgeFinding> = (response, itemId, locateQuote) => {
  const entry = parseEntry(response, itemId, findingSchema);
  if (entry.error !== undefined) return entry;
  const error =
    findQuoteError('for', entry.value.for, locateQuote) ?? findQuoteError('against', entry.value.against, locateQuote);
  return error ? { error, isEvidenceError: true } : entry;
};
