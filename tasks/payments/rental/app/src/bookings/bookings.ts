import { randomBytes } from 'node:crypto';
import type { Filter, UpdateFilter } from 'mongodb';
import type { Caller } from '../accounts/account.js';
import { Problem } from '../http/problem.js';
import { bookings, cars, isDuplicate } from '../store.js';
import type { Booking, MethodName, Movement } from './booking.js';

export async function reserve(renter: string, plate: string, days: number): Promise<Booking> {
  const car = await cars.findOne({ _id: plate });
  if (!car) throw new Problem(404, 'no_such_car', `There is no car ${plate}`);
  const booking: Booking = {
    _id: `KB${randomBytes(5).toString('hex').toUpperCase()}`,
    renter,
    plate,
    days,
    rentFen: car.dailyRateFen * days,
    status: 'reserved',
    hasCar: true,
    deposit: { amountFen: car.depositFen, status: 'none' },
    charges: [],
    movements: [],
  };
  await bookings.insertOne(booking).catch((error) => {
    throw isDuplicate(error) ? new Problem(409, 'car_taken', `${plate} is booked`) : error;
  });
  return booking;
}

export async function getBooking(reference: string, caller: Caller): Promise<Booking> {
  const booking = await bookings.findOne({ _id: reference, ...(caller.role === 'renter' && { renter: caller.login }) });
  if (!booking) throw new Problem(404, 'no_such_booking', `There is no booking ${reference}`);
  return booking;
}

/** Updates the booking if it is still as expected. Gives it as it then is, or null. */
export function change(booking: Booking, expected: Filter<Booking>, update: UpdateFilter<Booking>) {
  return bookings.findOneAndUpdate({ ...expected, _id: booking._id }, update, { returnDocument: 'after' });
}

export function wrongState(booking: Booking, action: string): never {
  throw new Problem(409, 'wrong_state', `${booking._id} is in no state to ${action}`);
}

/** Confirms a reserved booking. Gives null if it is no longer reserved, or not as expected. */
export function holdDeposit(booking: Booking, method: MethodName, reference: string, expected: Filter<Booking> = {}) {
  const hold: Movement = { kind: 'hold', method, amountFen: booking.deposit.amountFen, reference, at: new Date() };
  return change(
    booking,
    { ...expected, status: 'reserved' },
    { $set: { status: 'confirmed', 'deposit.status': 'held' }, $push: { movements: hold } },
  );
}

export async function pickUp(booking: Booking): Promise<Booking> {
  const changed = await change(booking, { status: 'confirmed' }, { $set: { status: 'on_road' } });
  return changed ?? wrongState(booking, 'be picked up');
}
