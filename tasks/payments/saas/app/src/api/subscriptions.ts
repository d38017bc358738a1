import { Hono } from 'hono';
import { z } from 'zod';
import { payWithCredit } from '@/billing/credit';
import { statementOf } from '@/billing/statement';
import { cancelSubscription, ownSubscription, subscribe } from '@/billing/subscriptions';
import { customerOnly } from './guards';
import { readJson } from './input';

export const subscriptions = new Hono()
  .use(customerOnly)
  .post('/', async (c) => {
    const { plan } = await readJson(c, z.object({ plan: z.string() }));
    return c.json(await statementOf(await subscribe(c.var.account, plan)), 201);
  })
  .get('/:id', async (c) => {
    return c.json(await statementOf(await ownSubscription(c.var.account, c.req.param('id'))));
  })
  .post('/:id/credit', async (c) => {
    const id = await ownSubscription(c.var.account, c.req.param('id'));
    await payWithCredit(id);
    return c.json(await statementOf(id));
  })
  .post('/:id/cancel', async (c) => {
    const id = await ownSubscription(c.var.account, c.req.param('id'));
    await cancelSubscription(id);
    return c.json(await statementOf(id));
  });
