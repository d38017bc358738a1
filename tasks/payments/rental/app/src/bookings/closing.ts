import { methods } from '../deposits/methods.js';
import { type Booking, type Charge, holdOf, type Movement, split } from './booking.js';
import { change, wrongState } from './bookings.js';

export function takeBack(booking: Booking, charges: Charge[]): Promise<Booking> {
  if (booking.status !== 'on_road') wrongState(booking, 'be returned');
  return close(booking, 'returned', charges);
}

export function cancel(booking: Booking): Promise<Booking> {
  if (booking.status !== 'reserved' && booking.status !== 'confirmed') wrongState(booking, 'be cancelled');
  return close(booking, 'cancelled', []);
}

async function close(booking: Booking, status: 'returned' | 'cancelled', charges: Charge[]): Promise<Booking> {
  const hold = holdOf(booking);
  const movements = hold ? await settle(booking, hold, charges) : [];
  const closed = await change(
    booking,
    { status: booking.status },
    {
      $set: { status, charges, hasCar: false, 'deposit.status': hold ? 'settled' : 'none' },
      $push: { movements: { $each: movements } },
    },
  );
  return closed ?? wrongState(booking, `be ${status}`);
}

async function settle(booking: Booking, hold: Movement, charges: Charge[]): Promise<Movement[]> {
  const { captureFen, releaseFen } = split(hold.amountFen, charges);
  const steps = [
    ['capture', captureFen],
    ['release', releaseFen],
  ] as const;
  const movements: Movement[] = [];
  for (const [kind, amountFen] of steps) {
    if (amountFen === 0) continue;
    const reference = await methods[hold.method][kind](booking, hold, amountFen);
    movements.push({ kind, method: hold.method, amountFen, reference, at: new Date() });
  }
  return movements;
}
