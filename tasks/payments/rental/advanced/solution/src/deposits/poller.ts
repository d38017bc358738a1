import { setTimeout as sleep } from 'node:timers/promises';
import type { Booking } from '../bookings/booking.js';
import { settleDeposit } from '../bookings/closing.js';
import { settings } from '../settings.js';
import { bookings } from '../store.js';
import { reconcileHold } from './alipay/holds.js';

const activeBookingIds = new Set<string>();

async function reconcileDeposit(booking: Booking): Promise<void> {
  if (activeBookingIds.has(booking._id)) return;
  activeBookingIds.add(booking._id);
  try {
    await (booking.deposit.status === 'pending' ? reconcileHold(booking) : settleDeposit(booking));
  } catch (error) {
    console.error(`Reconciling the deposit of ${booking._id} failed`, error);
  } finally {
    activeBookingIds.delete(booking._id);
  }
}

/** Reconciles every unfinished deposit for as long as the server runs. A slow call delays no other booking. */
export async function pollDeposits(): Promise<never> {
  for (;;) {
    try {
      const unfinishedBookings = await bookings.find({ 'deposit.status': { $in: ['pending', 'settling'] } }).toArray();
      for (const booking of unfinishedBookings) void reconcileDeposit(booking);
    } catch (error) {
      console.error('Listing unfinished deposits failed', error);
    }
    await sleep(settings.alipay.pollMs);
  }
}
