import type { Booking, Movement } from '../bookings/booking.js';

/** Moves part of a held deposit, and gives the reference for the books. */
type Step = (booking: Booking, hold: Movement, amountFen: number) => Promise<string>;

export interface DepositMethod {
  capture: Step;
  release: Step;
}
