import { getCookie } from 'hono/cookie';
import { createMiddleware } from 'hono/factory';
import { type Account, accountOf, digest, sessionCookie } from '@/accounts/sessions';
import { Problem } from '@/problem';

export const customerOnly = createMiddleware<{ Variables: { account: Account } }>(async (c, next) => {
  const account = await accountOf(getCookie(c, sessionCookie));
  if (!account) throw new Problem('unauthenticated', 'Sign in first');
  c.set('account', account);
  await next();
});

export const operatorOnly = createMiddleware(async (c, next) => {
  const token = process.env.OPERATOR_TOKEN;
  if (!token || digest(c.req.header('authorization') ?? '') !== digest(`Bearer ${token}`)) {
    throw new Problem('unauthenticated', "This needs the operator's token");
  }
  await next();
});
