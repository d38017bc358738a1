import { Hono } from 'hono';
import { startCheckout } from '@/billing/alipay/checkout';
import { receiveNotification } from '@/billing/alipay/notifications';
import { ownSubscription } from '@/billing/subscriptions';
import { customerOnly } from './guards';

export const alipay = new Hono()
  .post('/subscriptions/:id/alipay', customerOnly, async (c) => {
    const id = await ownSubscription(c.var.account, c.req.param('id'));
    return c.json({ order_string: await startCheckout(id) });
  })
  .post('/alipay/notifications', async (c) => {
    const fields = Object.fromEntries(new URLSearchParams(await c.req.text()));
    return (await receiveNotification(fields)) ? c.text('success') : c.text('failure', 400);
  });
