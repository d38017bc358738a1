import { Hono } from 'hono';
import { presentBooking } from '../../bookings/booking.js';
import { getBooking } from '../../bookings/bookings.js';
import { allow } from '../../http/allow.js';
import { handleNotification, refreshHold, startFreeze } from './holds.js';
import { getSdk } from './sdk.js';

export const alipayRoutes = new Hono();

alipayRoutes.post('/bookings/:reference/deposit/alipay', allow('renter'), async (c) => {
  const booking = await getBooking(c.req.param('reference'), c.var.caller);
  return c.json({ order_string: await startFreeze(booking) });
});

alipayRoutes.post('/bookings/:reference/deposit/alipay/refresh', allow('renter', 'desk'), async (c) => {
  const reference = c.req.param('reference');
  await refreshHold(await getBooking(reference, c.var.caller));
  return c.json(presentBooking(await getBooking(reference, c.var.caller)));
});

alipayRoutes.post('/alipay/notifications', async (c) => {
  const fields = Object.fromEntries(new URLSearchParams(await c.req.text()));
  if (fields.sign_type !== 'RSA2' || !getSdk().checkNotifySignV2(fields)) return c.text('fail', 400);
  if (fields.notify_type === 'fund_auth_freeze') await handleNotification(fields);
  return c.text('success');
});
