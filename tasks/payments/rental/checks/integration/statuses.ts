// One item for each documented status code. No other check depends on an exact status.
import { type Alipay, type Checks, expectEqual, expectStatus, type HttpResponse } from 'rubricon/payment-kit';
import type { Booking } from '../adapter/booking.ts';
import type { Clients } from '../adapter/project.ts';
import {
  CANCEL_METHOD,
  CAPTURE_METHOD,
  REJECTION,
  RELEASE_METHODS,
  type Rental,
  UNKNOWN_OUTCOME,
  withRental,
} from '../adapter/rental.ts';

/** Puts new bookings into some state, and yields each response that must have the item's status. */
type ResponseSource = (rental: Rental, createRental: () => Promise<Rental>) => AsyncIterable<HttpResponse>;

type BookingRequest = (booking: Booking) => Promise<HttpResponse>;

const createStatusCheck = (status: number, source: ResponseSource) =>
  withRental(async (rental, createRental) => {
    for await (const response of source(rental, createRental)) expectStatus('The status', response, status);
  });

/** Yields the response to `sendRequest` for a booking without a deposit. */
const beforeFreeze = (sendRequest: BookingRequest): ResponseSource =>
  async function* ({ booking }) {
    yield sendRequest(booking);
  };

/** Yields the response to `sendRequest` while a hold waits, to which the renter then consents if that is possible. */
const whilePending = (sendRequest: BookingRequest, rule?: Alipay.FaultRule): ResponseSource =>
  async function* (rental) {
    await rental.startFreeze();
    const fault = rule && (await rental.holdGateway.addFault(rule));
    const response = await sendRequest(rental.booking);
    await fault?.remove();
    await rental.approveAllFreezes();
    yield response;
  };

/** Yields the responses to a return and to a cancellation while each of `rules` applies to their calls. */
const withSettlementFaults = (...rules: Alipay.FaultRule[]): ResponseSource =>
  async function* (firstRental, createRental) {
    for (const [index, rule] of rules.entries()) {
      const [returned, cancelled] = [index === 0 ? firstRental : await createRental(), await createRental()];
      await Promise.all([returned.startTrip(), cancelled.secureWithAlipay()]);
      await returned.captureGateway.addFault({ ...rule, method: CAPTURE_METHOD });
      yield returned.booking.returnCar(returned.chargeFen);
      await cancelled.holdGateway.addFault({ ...rule, method: RELEASE_METHODS });
      yield cancelled.booking.cancelBooking();
    }
  };

const freezeStatusChecks: Checks<Clients> = {
  'status-payment-accepted': createStatusCheck(
    200,
    beforeFreeze((booking) => booking.requestFreeze()),
  ),
  'status-payment-repeated': createStatusCheck(
    200,
    whilePending((booking) => booking.requestFreeze()),
  ),
  'status-payment-anonymous': createStatusCheck(401, async function* ({ booking }) {
    yield booking.requestFreeze('anonymous');
    yield booking.refreshDeposit('anonymous');
  }),
  'status-payment-other-user': createStatusCheck(404, async function* ({ booking }) {
    yield booking.requestFreeze('otherRenter');
    yield booking.refreshDeposit('otherRenter');
  }),
  'status-booking-unknown': createStatusCheck(
    404,
    beforeFreeze((booking) => booking.withUnknownReference().requestFreeze()),
  ),
  'status-booking-not-reserved': createStatusCheck(409, async function* (rental) {
    await rental.secureWithAlipay();
    yield rental.booking.requestFreeze();
    await rental.booking.cancelBooking();
    yield rental.booking.requestFreeze();
  }),
  'status-refresh': createStatusCheck(200, async function* (rental) {
    const order_string = await rental.startFreeze({ isUnopened: true });
    yield rental.booking.refreshDeposit();
    await rental.holdGateway.useApp({ order_string, action: 'quit' });
    yield rental.booking.refreshDeposit();
    await rental.approveFreeze(order_string, 'lose');
    yield rental.booking.refreshDeposit();
  }),
  'status-other-payment-blocked': createStatusCheck(
    409,
    whilePending((booking) => booking.holdCardDeposit()),
  ),
  'status-order-cancellation-blocked': createStatusCheck(
    409,
    whilePending((booking) => booking.cancelBooking()),
  ),
};

const abandonStatusChecks: Checks<Clients> = {
  'status-abandon-confirmed': createStatusCheck(
    200,
    whilePending((booking) => booking.abandonDeposit()),
  ),
  'status-abandon-unconfirmed': createStatusCheck(
    202,
    whilePending((booking) => booking.abandonDeposit(), { ...UNKNOWN_OUTCOME, method: CANCEL_METHOD }),
  ),
  'status-abandon-anonymous': createStatusCheck(
    401,
    whilePending((booking) => booking.abandonDeposit('anonymous')),
  ),
  'status-abandon-other-user': createStatusCheck(
    404,
    whilePending((booking) => booking.abandonDeposit('otherRenter')),
  ),
  'status-abandon-not-pending': createStatusCheck(409, async function* (rental) {
    yield rental.booking.abandonDeposit();
    await rental.secureWithAlipay();
    yield rental.booking.abandonDeposit();
  }),
};

const settlementStatusChecks: Checks<Clients> = {
  'status-settlement-confirmed': createStatusCheck(200, async function* (returned, createRental) {
    const cancelled = await createRental();
    await Promise.all([returned.startTrip(), cancelled.secureWithAlipay()]);
    yield returned.booking.returnCar(returned.chargeFen);
    expectEqual('Fen frozen after a return with status 200', (await returned.getLedgerTotals()).frozenFen, 0);
    yield cancelled.booking.cancelBooking();
    expectEqual('Fen frozen after a cancellation with status 200', (await cancelled.getLedgerTotals()).frozenFen, 0);
  }),
  'status-settlement-rejected': createStatusCheck(502, withSettlementFaults(REJECTION)),
  'status-settlement-unconfirmed': createStatusCheck(202, withSettlementFaults(UNKNOWN_OUTCOME, REJECTION)),
  'status-booking-closed': createStatusCheck(409, async function* (rental) {
    const { booking, chargeFen } = rental;
    await rental.startTrip();
    await rental.captureGateway.addFault({ ...UNKNOWN_OUTCOME, method: CAPTURE_METHOD });
    await booking.returnCar(chargeFen);
    yield* [booking.returnCar(chargeFen), booking.cancelBooking(), booking.pickUpCar()];
  }),
};

export const statusChecks: Checks<Clients> = {
  ...freezeStatusChecks,
  ...abandonStatusChecks,
  ...settlementStatusChecks,
};
