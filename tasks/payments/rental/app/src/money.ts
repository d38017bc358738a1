import { z } from 'zod';

/** Reads a positive amount such as "12.30" as fen. */
export const yuan = z
  .string()
  .regex(/^\d{1,7}\.\d\d$/, 'Expected yuan with two decimals')
  .transform((text) => Number(text.replace('.', '')))
  .refine((fen) => fen > 0, 'Expected at least 0.01');

export function toYuan(fen: number): string {
  return `${Math.trunc(fen / 100)}.${String(fen % 100).padStart(2, '0')}`;
}
