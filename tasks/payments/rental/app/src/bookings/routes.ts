import { Hono } from 'hono';
import { z } from 'zod';
import { allow } from '../http/allow.js';
import { readBody } from '../http/body.js';
import { yuan } from '../money.js';
import { presentBooking } from './booking.js';
import { getBooking, pickUp, reserve } from './bookings.js';
import { cancel, takeBack } from './closing.js';

const newBooking = z.object({ plate: z.string(), days: z.int().min(1).max(28) });
const charge = z
  .object({ reason: z.string().min(1).max(60), amount: yuan })
  .transform(({ reason, amount }) => ({ reason, amountFen: amount }));
const inspection = z.object({ charges: z.array(charge).max(20) });

export const bookingRoutes = new Hono();

bookingRoutes.post('/bookings', allow('renter'), async (c) => {
  const { plate, days } = await readBody(c, newBooking);
  return c.json(presentBooking(await reserve(c.var.caller.login, plate, days)), 201);
});

bookingRoutes.get('/bookings/:reference', allow('renter', 'desk'), async (c) => {
  return c.json(presentBooking(await getBooking(c.req.param('reference'), c.var.caller)));
});

bookingRoutes.post('/bookings/:reference/pick-up', allow('desk'), async (c) => {
  const booking = await getBooking(c.req.param('reference'), c.var.caller);
  return c.json(presentBooking(await pickUp(booking)));
});

bookingRoutes.post('/bookings/:reference/return', allow('desk'), async (c) => {
  const { charges } = await readBody(c, inspection);
  const booking = await getBooking(c.req.param('reference'), c.var.caller);
  return c.json(presentBooking(await takeBack(booking, charges)));
});

bookingRoutes.post('/bookings/:reference/cancel', allow('renter', 'desk'), async (c) => {
  const booking = await getBooking(c.req.param('reference'), c.var.caller);
  return c.json(presentBooking(await cancel(booking)));
});
