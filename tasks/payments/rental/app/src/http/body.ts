import type { Context } from 'hono';
import { z } from 'zod';
import { Problem } from './problem.js';

export async function readBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  const parsed = schema.safeParse(await c.req.json().catch(() => undefined));
  if (!parsed.success) throw new Problem(422, 'invalid_body', z.prettifyError(parsed.error));
  return parsed.data;
}
