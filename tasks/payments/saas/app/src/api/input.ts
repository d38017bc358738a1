import type { Context } from 'hono';
import { z } from 'zod';
import { Problem } from '@/problem';

export const money = z.string().regex(/^(?!0\.00)(0|[1-9]\d{0,5})\.\d\d$/, 'Expected yuan, such as "29.00"');

export async function readJson<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const parsed = schema.safeParse(await c.req.json().catch(() => ({})));
  if (!parsed.success) throw new Problem('invalid', z.prettifyError(parsed.error));
  return parsed.data;
}
