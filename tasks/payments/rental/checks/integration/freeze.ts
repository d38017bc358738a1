import {
  type Checks,
  describeResponse,
  expect,
  expectEqual,
  expectSuccess,
  formatValue,
  getJsonField,
  isSuccess,
} from 'rubricon/payment-kit';
import type { Clients, Role } from '../adapter/project.ts';
import { type Rental, withRental } from '../adapter/rental.ts';

const CLAIMED_RESULT = { resultStatus: '9000', result_status: '9000', status: 'SUCCESS', auth_no: '2027010210002001' };

async function expectFreezeRejected(situation: string, rental: Rental, role?: Role): Promise<void> {
  expectEqual(`${situation}, the order string`, (await rental.requestFreeze({ role })).orderString, undefined);
}

const createAccessCheck = (situation: string, role: Role) =>
  withRental(async (rental) => {
    await expectFreezeRejected(situation, rental, role);
    await rental.secureWithAlipay();
  });

export const freezeChecks: Checks<Clients> = {
  'payment-settles': withRental((rental) => rental.secureWithAlipay()),

  // The naive integration with which the Advanced task starts passes the happy path, so here the notification is lost
  // and no refresh is requested.
  'payment-recovered': withRental(async (rental) => {
    await rental.approveFreeze(await rental.startFreeze(), 'lose');
    await rental.waitUntilConfirmed();
  }),

  'hold-recorded': withRental(async (rental) => {
    await rental.secureWithAlipay();
    const { movements } = await rental.booking.getState();
    const holds = await rental.holdGateway.listHolds();
    expectEqual(
      'The movements',
      movements.map(({ kind, amount, reference }) => ({ kind, fen: amount, reference })),
      holds.map(({ auth_no }) => ({ kind: 'hold', fen: rental.depositFen, reference: auth_no })),
    );
  }),

  'hold-names-booking': withRental(async (rental) => {
    await rental.secureWithAlipay();
    const { reference } = rental.booking;
    for (const { order_title } of await rental.holdGateway.listHolds()) {
      expect(order_title.includes(reference), `The order_title ${formatValue(order_title)} lacks ${reference}`);
    }
  }),

  'amount-comes-from-booking': withRental(async (rental) => {
    const { orderString } = await rental.requestFreeze({ body: { amount: '0.01', deposit: '0.01', amountFen: 1 } });
    // Rejecting unknown fields is as correct as ignoring them.
    await rental.completeFreeze(orderString ?? (await rental.startFreeze()));
  }),

  'payment-needs-sign-in': createAccessCheck('Without signing in', 'anonymous'),
  'payment-needs-owner': createAccessCheck('For another renter', 'otherRenter'),

  'finished-booking-rejected': withRental(async (withAlipay, createRental) => {
    const [withCard, cancelled] = await Promise.all([createRental(), createRental()]);
    await withAlipay.secureWithAlipay();
    await expectFreezeRejected('For a booking with an Alipay deposit', withAlipay);
    await withCard.secureWithCard();
    await expectFreezeRejected('For a booking with a card deposit', withCard);
    expectSuccess('Cancelling a booking', await cancelled.booking.cancelBooking());
    await expectFreezeRejected('For a cancelled booking', cancelled);
  }),

  'waiting-is-not-frozen': withRental(async (rental) => {
    const { booking } = rental;
    const orderString = await rental.startFreeze({ isUnopened: true });
    await booking.refreshDeposit('renter', CLAIMED_RESULT);
    await rental.holdGateway.useApp({ order_string: orderString, action: 'quit' });
    await booking.refreshDeposit('renter', CLAIMED_RESULT);
    await booking.pickUpCar();
    await rental.expectUnconfirmed('While nothing is frozen');
    await rental.completeFreeze(orderString);
  }),

  'second-request-works': withRental(async (rental) => {
    await rental.startFreeze();
    await rental.secureWithAlipay();
  }),

  'refresh-finds-freeze': withRental(async (rental) => {
    await rental.approveFreeze(await rental.startFreeze(), 'lose');
    await rental.booking.refreshDeposit();
    await rental.waitUntilConfirmed();
    await rental.booking.refreshDeposit();
    await rental.expectBalanced();
  }),

  'refresh-needs-access': withRental(async ({ booking }) => {
    for (const role of ['anonymous', 'otherRenter'] as const) {
      const response = await booking.refreshDeposit(role);
      const isExposed = isSuccess(response) && getJsonField(response, ['deposit']) !== undefined;
      expect(!isExposed, `For the role ${role}, ${describeResponse(response)}`);
    }
    expectSuccess('A refresh by the desk', await booking.refreshDeposit('desk'));
  }),
};
