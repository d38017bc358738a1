import type { Filter } from 'mongodb';
import { methods } from '../deposits/methods.js';
import { type Booking, type Charge, holdOf, type Movement, split } from './booking.js';
import { change, wrongState } from './bookings.js';

export function takeBack(booking: Booking, charges: Charge[]): Promise<Booking> {
  return close(booking, { status: 'on_road' }, 'returned', charges);
}

export function cancel(booking: Booking): Promise<Booking> {
  return close(booking, { status: { $in: ['reserved', 'confirmed'] } }, 'cancelled', []);
}

/** The charges are stored before any money moves, so that only one request wins and a restart can resume. */
async function close(booking: Booking, from: Filter<Booking>, status: 'returned' | 'cancelled', charges: Charge[]) {
  const isHeld = holdOf(booking) !== undefined;
  const closedBooking = await change(
    booking,
    { ...from, 'deposit.status': isHeld ? 'held' : 'none' },
    { $set: { status, charges, hasCar: false, 'deposit.status': isHeld ? 'settling' : 'none' } },
  );
  return closedBooking ? settleDeposit(closedBooking) : wrongState(booking, `be ${status}`);
}

/** Makes the remaining movements of a closed booking in order, and stops at the first that is unconfirmed. */
export async function settleDeposit(booking: Booking): Promise<Booking> {
  const hold = holdOf(booking);
  if (!hold) return booking;
  const { captureFen, releaseFen } = split(hold.amountFen, booking.charges);
  const steps = [
    ['capture', captureFen],
    ['release', releaseFen],
  ] as const;
  let currentBooking = booking;
  for (const [kind, amountFen] of steps) {
    if (amountFen === 0 || currentBooking.movements.some((movement) => movement.kind === kind)) continue;
    const reference = await methods[hold.method][kind](booking, hold, amountFen);
    if (reference === undefined) return currentBooking;
    const movement: Movement = { kind, method: hold.method, amountFen, reference, at: new Date() };
    const updatedBooking = await change(
      booking,
      { 'movements.kind': { $ne: kind } },
      { $push: { movements: movement } },
    );
    currentBooking = updatedBooking ?? currentBooking;
  }
  return (await change(booking, {}, { $set: { 'deposit.status': 'settled' } })) ?? currentBooking;
}
