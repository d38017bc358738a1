import { Hono } from 'hono';
import { z } from 'zod';
import { readBody } from '../http/body.js';
import { Problem } from '../http/problem.js';
import { createAccount, signIn } from './accounts.js';

const credentials = z.object({ login: z.string().min(3).max(64), password: z.string().min(8).max(200) });

export const accountRoutes = new Hono();

accountRoutes.post('/renters', async (c) => {
  const { login, password } = await readBody(c, credentials);
  if (!(await createAccount(login, password, 'renter'))) throw new Problem(409, 'login_taken', 'That login is taken');
  return c.json({ token: await signIn(login, password) }, 201);
});

accountRoutes.post('/sessions', async (c) => {
  const { login, password } = await readBody(c, credentials);
  return c.json({ token: await signIn(login, password) }, 201);
});
