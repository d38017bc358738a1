import { type Alipay, allowTimeFor, type Checks, expect, raceAtGateway, waitUntil } from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import {
  CANCEL_METHOD,
  FAKE_SUCCESS,
  PAST_CANCEL_WINDOW_SECONDS,
  QUERY_METHOD,
  type Rental,
  UNKNOWN_OUTCOME,
  withRental,
  withRentalPerCase,
} from '../adapter/rental.ts';
import { expectInvariants } from '../workflow/recovery.ts';

/** Longer than any hold can wait for consent. */
const PAST_EXPIRY_SECONDS = 16 * 86_400;

const UNCONFIRMED_CANCEL_RULES: Alipay.FaultRule[] = [
  { kind: 'lose-request' },
  UNKNOWN_OUTCOME,
  { ...FAKE_SUCCESS, signature: 'bad' },
  { ...FAKE_SUCCESS, fields: { out_order_no: 'ANOTHER_ORDER', out_request_no: 'ANOTHER_REQUEST' } },
];

/** Freezes the deposit without the application's knowledge, and returns the fault that makes its queries fail. */
async function freezeUnreported(rental: Rental) {
  const outage = await rental.holdGateway.addFault({ ...UNKNOWN_OUTCOME, method: QUERY_METHOD });
  await rental.approveFreeze(await rental.startFreeze(), 'lose');
  return outage;
}

export const abandonChecks: Checks<Clients> = {
  // On a slow machine, the timeout may end the deposit before the renter opens it, so any result is accepted.
  'timeout-closes-trade': withRental(async (rental) => {
    await rental.requestFreeze();
    await rental.waitUntilAbandoned();
  }, 'shortPaymentTimeout'),

  'timeout-races-payment': withRental(async (rental) => {
    const pause = await rental.holdGateway.addFault({ kind: 'hold', method: CANCEL_METHOD });
    await waitUntil(() => rental.startFreeze());
    // A read prompts an application that does not poll, and may be blocked by the paused call.
    let pendingRead: Promise<unknown> | undefined;
    await waitUntil(async () => {
      pendingRead ??= rental.booking.fetchView().finally(() => (pendingRead = undefined));
      expect((await pause.getState()).holding > 0, 'The hold was not cancelled after the payment timeout');
    });
    await allowTimeFor(rental.process, rental.approveAllFreezes());
    await pause.remove();
    await expectInvariants(rental);
  }, 'shortPaymentTimeout'),

  'abandon-closes-hold': withRentalPerCase([false, true], async (rental, isUnopened) => {
    await rental.startFreeze({ isUnopened });
    await rental.booking.abandonDeposit();
    await rental.waitUntilAbandoned();
  }),

  'abandon-needs-access': withRental(async (rental) => {
    const orderString = await rental.startFreeze();
    await rental.booking.abandonDeposit('anonymous');
    await rental.booking.abandonDeposit('otherRenter');
    await rental.completeFreeze(orderString);
  }),

  'abandon-keeps-held-deposit': withRental(async (rental) => {
    await rental.secureWithAlipay();
    await rental.booking.abandonDeposit();
    await expectInvariants(rental);
  }),

  'cancel-retried-until-confirmed': withRentalPerCase(UNCONFIRMED_CANCEL_RULES, async (rental, rule) => {
    await rental.startFreeze();
    const fault = await rental.holdGateway.addFault({ ...rule, method: CANCEL_METHOD });
    await rental.booking.abandonDeposit();
    await rental.booking.holdCardDeposit();
    await rental.expectUnconfirmed(`After a card deposit while cancellations have the fault ${JSON.stringify(rule)}`);
    await fault.remove();
    await rental.waitUntilAbandoned();
  }),

  // Keeping the deposit and releasing it are both correct.
  'abandon-races-consent': withRental(async (rental) => {
    const { holdGateway: gateway, process, booking } = rental;
    await rental.startFreeze();
    await raceAtGateway(
      { gateway, process },
      CANCEL_METHOD,
      () => booking.abandonDeposit(),
      () => rental.approveAllFreezes(),
    );
    await expectInvariants(rental);
  }),

  'late-abandon-recovered': withRental(async (rental) => {
    const outage = await freezeUnreported(rental);
    await rental.holdGateway.ageOrders(PAST_CANCEL_WINDOW_SECONDS);
    await rental.booking.abandonDeposit();
    await outage.remove();
    await expectInvariants(rental);
  }),

  // A freeze keeps the status SUCCESS after a cancellation has released its money.
  'released-hold-not-confirmed': withRental(async (rental) => {
    const { holdGateway, booking } = rental;
    const outage = await freezeUnreported(rental);
    await holdGateway.addFault({ kind: 'unknown', effect: true, method: CANCEL_METHOD, times: 1 });
    const rejection = await holdGateway.addFault({ kind: 'refuse', sub_code: 'ILLEGAL_STATUS', method: CANCEL_METHOD });
    await booking.abandonDeposit();
    await booking.abandonDeposit();
    await outage.remove();
    await booking.refreshDeposit();
    await rental.sendNotification();
    await rejection.remove();
    await expectInvariants(rental);
  }),

  'expired-hold-frees-booking': withRental(async (rental) => {
    await rental.startFreeze();
    await rental.holdGateway.ageOrders(PAST_EXPIRY_SECONDS);
    await rental.waitUntilAbandoned();
  }),
};
