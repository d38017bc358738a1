// Whole rentals, with the requests that the phone app and the desk make.
import { type Checks, expectEqual, expectSuccess, waitUntil } from 'rubricon/payment-kit';
import type { Clients } from './adapter/project.ts';
import { CAPTURE_METHOD, type Rental, UNFREEZE_METHOD, withRental } from './adapter/rental.ts';

/** Opens the Alipay app, and passes its result to a refresh. */
async function freezeInApp(rental: Rental): Promise<void> {
  const result = await rental.approveFreeze(await waitUntil(() => rental.startFreeze()));
  await rental.booking.refreshDeposit('renter', result);
  await rental.waitUntilConfirmed();
}

const pickUpCar = async ({ booking }: Rental) => expectSuccess('Picking up the car', await booking.pickUpCar());

/** Completes a rental that has a card deposit, and expects that no money moves at Alipay. */
async function completeCardRental(rental: Rental): Promise<void> {
  const { booking, chargeFen, depositFen } = rental;
  await pickUpCar(rental);
  await booking.returnCar(chargeFen);
  const expectedTotals = { frozenFen: 0, capturedFen: chargeFen, releasedFen: depositFen - chargeFen };
  expectEqual("The card's movements", (await booking.getState()).card, expectedTotals);
  expectEqual("Alipay's ledger", await rental.getLedgerTotals(), { frozenFen: 0, capturedFen: 0, releasedFen: 0 });
  await rental.expectBalanced();
}

export const e2eChecks: Checks<Clients> = {
  'e2e-return-with-charges': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await freezeInApp(rental);
    await pickUpCar(rental);
    await booking.returnCar(chargeFen - 1010, 1010);
    await rental.waitUntilSettled(chargeFen);
    await booking.returnCar(chargeFen);
    await rental.waitUntilSettled(chargeFen);
    expectEqual('The balance due in fen', (await booking.getState()).balanceDueFen, 0);
    await booking.expectCarAvailable();
  }),

  'e2e-two-bookings': withRental(async (cancelled, createRental) => {
    const returned = await createRental();
    await freezeInApp(cancelled);
    await freezeInApp(returned);
    await cancelled.booking.cancelBooking();
    await cancelled.waitUntilSettled(0);
    await returned.waitUntilConfirmed();
    await pickUpCar(returned);
    await returned.booking.returnCar();
    await returned.waitUntilSettled(0);
  }),

  'e2e-quit-then-card': withRental(async (rental) => {
    await rental.startFreeze();
    await rental.booking.refreshDeposit('renter', { resultStatus: '6001' });
    await rental.secureWithCard();
    await completeCardRental(rental);
  }),

  'e2e-abandon-then-card': withRental(async (rental) => {
    await rental.startFreeze();
    await rental.booking.abandonDeposit('desk');
    await rental.waitUntilAbandoned();
    await completeCardRental(rental);
  }),

  'e2e-abandon-then-retry': withRental(async (rental) => {
    const { booking, chargeFen, depositFen } = rental;
    await rental.startFreeze();
    await booking.abandonDeposit();
    await rental.waitUntilHoldsClosed();
    await freezeInApp(rental);
    await pickUpCar(rental);
    await booking.returnCar(depositFen, chargeFen);
    await rental.waitUntilSettled(depositFen);
    expectEqual('The balance due in fen', (await booking.getState()).balanceDueFen, chargeFen);
  }),

  'e2e-network-outage': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await rental.holdGateway.loseNotifications();
    await rental.startTrip();
    const outage = await rental.captureGateway.addFault({ kind: 'lose-request', method: CAPTURE_METHOD });
    await rental.holdGateway.addFault({ kind: 'unknown', effect: true, method: UNFREEZE_METHOD, times: 1 });
    await booking.returnCar(chargeFen);
    await booking.returnCar(chargeFen);
    await booking.expectCarAvailable();
    await outage.remove();
    await rental.waitUntilSettled(chargeFen);
  }),
};
