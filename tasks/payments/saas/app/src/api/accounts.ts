import { Hono } from 'hono';
import { setCookie } from 'hono/cookie';
import { z } from 'zod';
import { cookieOptions, sessionCookie, signIn, signUp } from '@/accounts/sessions';
import { db } from '@/db/client';
import { getBalance } from '@/repositories/credit';
import { customerOnly } from './guards';
import { readJson } from './input';

const credentials = z.object({ email: z.email(), password: z.string().min(8) });

export const accounts = new Hono()
  .post('/accounts', async (c) => {
    const { email, password } = await readJson(c, credentials);
    setCookie(c, sessionCookie, await signUp(email, password), cookieOptions);
    return c.json({ email }, 201);
  })
  .post('/sessions', async (c) => {
    const { email, password } = await readJson(c, credentials);
    setCookie(c, sessionCookie, await signIn(email, password), cookieOptions);
    return c.json({ email }, 201);
  })
  .get('/account', customerOnly, async (c) => {
    return c.json({ ...c.var.account, credit: await getBalance(db, c.var.account.id) });
  });
