import { toYuan } from '../money.js';

export type MethodName = 'card';

export interface Charge {
  reason: string;
  amountFen: number;
}

export interface Movement {
  kind: 'hold' | 'capture' | 'release';
  method: MethodName;
  amountFen: number;
  /** What whoever has the money calls it. */
  reference: string;
  at: Date;
}

export interface Booking {
  /** The reference. */
  _id: string;
  renter: string;
  plate: string;
  days: number;
  rentFen: number;
  status: 'reserved' | 'confirmed' | 'on_road' | 'returned' | 'cancelled';
  /** Until it is returned or cancelled. An index lets only one booking have a car. */
  hasCar: boolean;
  deposit: { amountFen: number; status: 'none' | 'held' | 'settled' };
  charges: Charge[];
  movements: Movement[];
}

export const holdOf = (booking: Booking) => booking.movements.find(({ kind }) => kind === 'hold');

/** How charges divide a deposit. */
export function split(depositFen: number, charges: Charge[]) {
  const chargedFen = charges.reduce((sum, { amountFen }) => sum + amountFen, 0);
  const captureFen = Math.min(chargedFen, depositFen);
  return { captureFen, releaseFen: depositFen - captureFen, dueFen: chargedFen - captureFen };
}

export function presentBooking(booking: Booking) {
  const { deposit, charges, movements } = booking;
  return {
    reference: booking._id,
    status: booking.status,
    plate: booking.plate,
    days: booking.days,
    rent: toYuan(booking.rentFen),
    deposit: { amount: toYuan(deposit.amountFen), status: deposit.status, method: holdOf(booking)?.method ?? null },
    charges: charges.map(({ reason, amountFen }) => ({ reason, amount: toYuan(amountFen) })),
    balance_due: toYuan(split(deposit.amountFen, charges).dueFen),
    movements: movements.map(({ amountFen, ...movement }) => ({ ...movement, amount: toYuan(amountFen) })),
  };
}
