import { Hono } from 'hono';
import { z } from 'zod';
import { runBilling } from '@/billing/run';
import { today } from '@/billing/units';
import { db } from '@/db/client';
import { Problem } from '@/problem';
import { findAccountByEmail } from '@/repositories/accounts';
import { getBalance, insertCreditEntry } from '@/repositories/credit';
import { insertPlan, updatePrice } from '@/repositories/plans';
import { findSubscription } from '@/repositories/subscriptions';
import { operatorOnly } from './guards';
import { money, readJson } from './input';

const newPlan = z.object({
  code: z.string().regex(/^[a-z0-9-]{1,40}$/),
  name: z.string().min(1).max(60),
  price: money,
  period_days: z.int().min(7).max(366),
});
const topUp = z.object({ email: z.email(), amount: money, memo: z.string().default('Top-up') });
const billingRun = z.object({ date: z.iso.date().default(today), subscription_id: z.uuid().optional() });

export const ops = new Hono()
  .use(operatorOnly)
  .post('/plans', async (c) => {
    const plan = await insertPlan(db, await readJson(c, newPlan));
    if (!plan) throw new Problem('conflict', 'A plan has this code');
    return c.json(plan, 201);
  })
  .patch('/plans/:code', async (c) => {
    const { price } = await readJson(c, z.object({ price: money }));
    const plan = await updatePrice(db, c.req.param('code'), price);
    if (!plan) throw new Problem('not_found', 'No such plan');
    return c.json(plan);
  })
  .post('/credit', async (c) => {
    const { email, amount, memo } = await readJson(c, topUp);
    const account = await findAccountByEmail(db, email);
    if (!account) throw new Problem('not_found', 'No such account');
    await insertCreditEntry(db, account.id, amount, memo);
    return c.json({ credit: await getBalance(db, account.id) }, 201);
  })
  .post('/billing-runs', async (c) => {
    const { date, subscription_id: only } = await readJson(c, billingRun);
    if (only && !(await findSubscription(db, only))) throw new Problem('not_found', 'No such subscription');
    return c.json(await runBilling(date, only));
  });
