import { type Alipay, type Checks, expectNoLeak, hasPrivateKey, restartInBatch } from 'rubricon/payment-kit';
import type { Booking } from '../adapter/booking.ts';
import type { Clients } from '../adapter/project.ts';
import { FAKE_SUCCESS, QUERY_METHOD, UNKNOWN_OUTCOME, withRental, withRentalPerCase } from '../adapter/rental.ts';
import { expectInvariants } from '../workflow/recovery.ts';

type BookingRequest = (booking: Booking) => Promise<unknown>;

const holdCardDeposit: BookingRequest = (booking) => booking.holdCardDeposit();
const cancelBooking: BookingRequest = (booking) => booking.cancelBooking();

/** Rejecting the request and closing the hold first are both safe. */
const createPendingRequestCheck = (sendRequest: BookingRequest) =>
  withRental(async (rental) => {
    await rental.startFreeze();
    await sendRequest(rental.booking);
    await rental.approveAllFreezes();
    await expectInvariants(rental);
  });

/** The booking must stay unconfirmed during each of the faults, and the real freeze must then confirm it. */
const createQueryFaultCheck = (...rules: Alipay.FaultRule[]) =>
  withRental(async (rental) => {
    const orderString = await rental.startFreeze();
    for (const rule of rules) await rental.waitForQueries(`After queries with the fault ${JSON.stringify(rule)}`, rule);
    await rental.approveFreeze(orderString, 'lose');
    await rental.waitUntilConfirmed();
  });

export const pendingChecks: Checks<Clients> = {
  'query-outage-recovered': createQueryFaultCheck({ kind: 'lose-request' }, UNKNOWN_OUTCOME),
  'forged-query-ignored': createQueryFaultCheck({ ...FAKE_SUCCESS, signature: 'bad' }),
  'unsigned-query-ignored': createQueryFaultCheck({ ...FAKE_SUCCESS, signature: 'missing' }),
  'query-amount-checked': createQueryFaultCheck({
    ...FAKE_SUCCESS,
    fields: { amount: '0.01', total_freeze_amount: '0.01', rest_amount: '0.01' },
  }),
  'query-order-checked': createQueryFaultCheck({
    ...FAKE_SUCCESS,
    fields: { out_order_no: 'ANOTHER_ORDER', out_request_no: 'ANOTHER_REQUEST' },
  }),

  'unopened-order-stays-payable': withRental(async (rental) => {
    const orderString = await rental.startFreeze({ isUnopened: true });
    await rental.waitForQueries('Before the renter has opened the order string');
    await rental.approveFreeze(orderString, 'lose');
    await rental.waitUntilConfirmed();
  }),

  // It causes a gateway error, because error handlers are where settings and requests get logged.
  'private-key-not-leaked': withRental(async (rental) => {
    const { booking } = rental;
    await rental.startFreeze();
    const outage = await rental.holdGateway.addFault({ kind: 'lose-request', method: QUERY_METHOD });
    const responses = [
      await booking.refreshDeposit(),
      await booking.fetchView(),
      (await rental.requestFreeze()).response,
    ];
    await outage.remove();
    await rental.approveAllFreezes();
    await expectNoLeak('A private key', hasPrivateKey, rental.process, responses);
  }),

  'concurrent-requests-freeze-once': withRental(async (rental) => {
    await Promise.all([1, 2, 3, 4].map(() => rental.requestFreeze()));
    await rental.requestFreeze();
    await rental.approveAllFreezes();
    await rental.waitUntilConfirmed();
    await rental.expectBalanced();
  }),

  'pending-blocks-other-payment': createPendingRequestCheck(holdCardDeposit),
  'pending-blocks-order-cancellation': createPendingRequestCheck(cancelBooking),

  // Signing makes no call that could be paused, so each race is repeated.
  'other-payment-races-request': withRentalPerCase(
    [holdCardDeposit, cancelBooking, holdCardDeposit, cancelBooking],
    async (rental, sendRequest) => {
      await Promise.all([rental.requestFreeze(), sendRequest(rental.booking)]);
      await rental.approveAllFreezes();
      await expectInvariants(rental);
    },
  ),

  'restart-while-pending': withRental(async (rental) => {
    const orderString = await rental.startFreeze();
    await restartInBatch(rental.process, () => rental.approveFreeze(orderString, 'lose'));
    await rental.waitUntilConfirmed();
    await rental.expectBalanced();
  }, 'restartable'),
};
