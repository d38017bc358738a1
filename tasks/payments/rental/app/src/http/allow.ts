import { createMiddleware } from 'hono/factory';
import type { Caller, Role } from '../accounts/account.js';
import { findCaller } from '../accounts/accounts.js';
import { Problem } from './problem.js';

/** Lets these roles through, and sets `c.var.caller`. */
export const allow = (...roles: Role[]) =>
  createMiddleware<{ Variables: { caller: Caller } }>(async (c, next) => {
    const token = c.req.header('authorization')?.match(/^Bearer (\S+)$/)?.[1];
    const caller = token && (await findCaller(token));
    if (!caller) throw new Problem(401, 'not_signed_in', 'Sign in first');
    if (!roles.includes(caller.role)) throw new Problem(403, 'not_allowed', `This is not for the ${caller.role}`);
    c.set('caller', caller);
    await next();
  });
