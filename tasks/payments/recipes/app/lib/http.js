import { z } from 'zod';

export const SHARED = { 'Cache-Control': 'public, max-age=300' };
export const PRIVATE = { 'Cache-Control': 'private, no-store' };

export class Problem extends Error {
  constructor(status, code, detail, headers = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

/** Gives a route handler its awaited parameters, and turns a `Problem` that it throws into the reply. */
export function route(handler) {
  return async (request, context) => {
    try {
      return await handler(request, await context.params);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const { status, code, message: detail } = error;
      const headers = { 'Content-Type': 'application/problem+json', ...PRIVATE, ...error.headers };
      return Response.json({ status, code, detail }, { status, headers });
    }
  };
}

export async function readBody(request, schema) {
  const parsed = schema.safeParse(await request.json().catch(() => undefined));
  if (!parsed.success) throw new Problem(422, 'invalid_body', z.prettifyError(parsed.error));
  return parsed.data;
}
