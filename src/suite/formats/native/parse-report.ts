import { z } from 'zod';
import { getErrorMessage } from '../../../common/errors.ts';
import { ITEM_OUTCOMES } from '../../../results/schema.ts';
import type { TestResult } from '../../driver.ts';
import { collectJunitResults, parseJunitXml } from './junit.ts';

const jsonReportSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      outcome: z.string().toLowerCase().pipe(z.enum(ITEM_OUTCOMES)),
      message: z.string().nullish(),
    }),
  ),
});

/** The report is not valid in its format. The code under test may have written it. */
export class MalformedReportError extends Error {}

/** Calls a library's parser, and converts any exception to a `MalformedReportError`. */
function runParser<T>(parse: () => T): T {
  try {
    return parse();
  } catch (cause) {
    throw new MalformedReportError(cause instanceof z.ZodError ? z.prettifyError(cause) : getErrorMessage(cause), {
      cause,
    });
  }
}

/** @throws `MalformedReportError` if `bytes` is not a report in `format`. */
export function parseReport(format: 'json' | 'junit', bytes: Buffer): TestResult[] {
  if (format === 'junit') return collectJunitResults(runParser(() => parseJunitXml(bytes)));
  const { items } = runParser(() => jsonReportSchema.parse(JSON.parse(new TextDecoder().decode(bytes))));
  return items.map(({ id, outcome, message }) => ({ names: [id], outcome, message: message ?? undefined }));
}
