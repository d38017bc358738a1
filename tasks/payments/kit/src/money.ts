import { z } from 'zod';

/** Formats 1250 as "12.50". */
export const formatYuan = (fen: number) => (fen / 100).toFixed(2);

/** Parses an amount in yuan to fen. It tolerates a number, or a string with any number of decimals. */
export const yuanSchema = z
  .union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/)])
  .transform((yuan) => Math.round(Number(yuan) * 100));

/** Converts a refund amount to yuan such that an invalid amount stays invalid: a fraction of a fen is a third decimal. */
export function convertRefundAmount(amountFen: unknown): unknown {
  if (typeof amountFen !== 'number') return amountFen;
  return (amountFen / 100).toFixed(Number.isInteger(amountFen) ? 2 : 3);
}

/** Returns the sum of `getFen` over `entries`. */
export function sumFen<Entry>(entries: Entry[], getFen: (entry: Entry) => number): number {
  return entries.reduce((sum, entry) => sum + getFen(entry), 0);
}
