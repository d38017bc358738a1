import { Hono } from 'hono';
import { z } from 'zod';
import { presentBooking } from '../bookings/booking.js';
import { getBooking, holdDeposit, wrongState } from '../bookings/bookings.js';
import { allow } from '../http/allow.js';
import { readBody } from '../http/body.js';
import type { DepositMethod } from './method.js';

/** The desk works the card terminal by hand, under one approval code. Only the books are kept here. */
export const card: DepositMethod = {
  capture: async (_, hold) => hold.reference,
  release: async (_, hold) => hold.reference,
};

const preAuthorization = z.object({ approval_code: z.string().regex(/^[A-Z0-9]{6}$/) });

export const cardRoutes = new Hono();

cardRoutes.post('/bookings/:reference/deposit/card', allow('desk'), async (c) => {
  const { approval_code } = await readBody(c, preAuthorization);
  const booking = await getBooking(c.req.param('reference'), c.var.caller);
  const confirmed = await holdDeposit(booking, 'card', approval_code);
  return c.json(presentBooking(confirmed ?? wrongState(booking, 'take a deposit')));
});
