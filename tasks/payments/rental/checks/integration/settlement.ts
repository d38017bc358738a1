import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Alipay,
  type Checks,
  describeResponse,
  expect,
  expectEqual,
  HttpClient,
  isSuccess,
  raceAtGateway,
  restartInBatch,
  waitUntil,
  waitUntilHeld,
} from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import {
  CAPTURE_METHOD,
  FAKE_SUCCESS,
  PAST_CANCEL_WINDOW_SECONDS,
  REJECTION,
  RELEASE_METHODS,
  type Rental,
  UNKNOWN_OUTCOME,
  withRental,
  withRentalPerCase,
} from '../adapter/rental.ts';

/** Several times the gateway timeout of the profile `shortGatewayTimeout`. */
const SLOW_CALL_MS = 6000;

/** Faults under which a call has no effect. */
const FAILED_CALL_RULES: Alipay.FaultRule[] = [{ kind: 'lose-request' }, UNKNOWN_OUTCOME, REJECTION];

/** Faults under which a call takes effect, but its response does not say so. */
const UNCONFIRMED_CALL_RULES: Alipay.FaultRule[] = [
  { kind: 'lose-reply' },
  { kind: 'unknown', effect: true },
  { kind: 'unknown', effect: true, code: '40004' },
];

/** Expects that the booking records nothing that Alipay has not done, and that `dueFen` has not been released. */
async function expectSafelyUnsettled(rental: Rental, dueFen: number, rule: Alipay.FaultRule): Promise<void> {
  const situation = `With the fault ${JSON.stringify(rule)}`;
  const { alipay } = await rental.booking.getState();
  const { frozenFen, capturedFen, releasedFen } = await rental.getLedgerTotals();
  expect(alipay.capturedFen <= capturedFen, `${situation}, the booking records a capture that Alipay has not made`);
  expect(alipay.releasedFen <= releasedFen, `${situation}, the booking records a release that Alipay has not made`);
  expect(frozenFen + capturedFen >= dueFen, `${situation}, the amount that the renter owes was released`);
}

/** Returns the car while `rule` applies to the capture, and expects a settlement once the fault has stopped. */
async function returnWithCaptureFault(rental: Rental, rule: Alipay.FaultRule): Promise<void> {
  const { booking, chargeFen } = rental;
  await rental.startTrip();
  const fault = await rental.captureGateway.addFault({ ...rule, method: CAPTURE_METHOD });
  await booking.returnCar(chargeFen);
  await expectSafelyUnsettled(rental, chargeFen, rule);
  await fault.remove();
  await rental.waitUntilSettled(chargeFen, () => booking.returnCar(chargeFen));
}

/** An application that releases the remainder along with its capture meets a release's fault only without charges. */
const createReleaseFaultCheck = (...rules: Alipay.FaultRule[]) =>
  withRentalPerCase(
    rules.flatMap((rule) => [true, false].map((isReturn) => ({ rule, isReturn }))),
    async (rental, { rule, isReturn }) => {
      const { booking } = rental;
      const dueFen = isReturn ? rental.chargeFen : 0;
      const closeBooking = () => (isReturn ? booking.returnCar(dueFen) : booking.cancelBooking());
      await (isReturn ? rental.startTrip() : rental.secureWithAlipay());
      const fault = await rental.holdGateway.addFault({ ...rule, method: RELEASE_METHODS });
      await closeBooking();
      await expectSafelyUnsettled(rental, dueFen, rule);
      await fault.remove();
      await rental.waitUntilSettled(dueFen, closeBooking);
    },
  );

/** Returns the car while Alipay rejects the capture. */
async function returnWithRejectedCapture(rental: Rental) {
  await rental.startTrip();
  const fault = await rental.captureGateway.addFault({ ...REJECTION, method: CAPTURE_METHOD });
  await rental.booking.returnCar(rental.chargeFen);
  return fault;
}

export const settlementChecks: Checks<Clients> = {
  'gateway-timeout-applies': withRental(async (rental) => {
    await rental.startTrip();
    await rental.captureGateway.addFault({ kind: 'hold', method: CAPTURE_METHOD });
    let hasResponse = false;
    void rental.booking.returnCar(rental.chargeFen).then(() => (hasResponse = true));
    await waitUntil(async () => {
      await new HttpClient(rental.process.url).get('/health');
      expect(hasResponse, 'The return is still waiting for Alipay long after the gateway timeout');
    });
  }, 'shortGatewayTimeout'),

  'slow-capture-made-once': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await rental.startTrip();
    const pause = await rental.captureGateway.addFault({ kind: 'hold', method: CAPTURE_METHOD });
    await Promise.race([booking.returnCar(chargeFen), sleep(SLOW_CALL_MS)]);
    await pause.remove();
    await rental.waitUntilSettled(chargeFen, () => booking.returnCar(chargeFen));
  }, 'shortGatewayTimeout'),

  'charges-captured': withRental(async (rental) => {
    await rental.startTrip();
    await rental.booking.returnCar(rental.chargeFen - 1010, 1010);
    await rental.waitUntilSettled(rental.chargeFen);
  }),

  'settlement-recorded': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await rental.startTrip();
    await booking.returnCar(chargeFen - 1010, 1010);
    await rental.waitUntilSettled(chargeFen);
    const { movements } = await booking.getState();
    expectEqual('The kinds of the movements', movements.map(({ kind }) => kind).sort(), ['capture', 'hold', 'release']);
    expectEqual(
      `The references of the captures, compared with Alipay's trades for the sum of the charges`,
      movements.filter(({ kind }) => kind === 'capture').map(({ reference }) => reference),
      (await rental.captureGateway.getLedger()).entries.map(({ trade_no }) => trade_no),
    );
  }),

  'capture-within-hold': withRental(async (rental) => {
    await rental.startTrip();
    await rental.booking.returnCar(rental.depositFen - 1, rental.chargeFen + 1);
    await rental.waitUntilSettled(rental.depositFen);
    expectEqual('The balance due in fen', (await rental.booking.getState()).balanceDueFen, rental.chargeFen);
  }),

  'deposit-released': withRentalPerCase([true, false], async (rental, isReturn) => {
    await (isReturn ? rental.startTrip() : rental.secureWithAlipay());
    await (isReturn ? rental.booking.returnCar() : rental.booking.cancelBooking());
    await rental.waitUntilSettled(0);
  }),

  'old-hold-released': withRental(async (rental) => {
    await rental.secureWithAlipay();
    await rental.holdGateway.ageOrders(PAST_CANCEL_WINDOW_SECONDS);
    await rental.booking.cancelBooking();
    await rental.waitUntilSettled(0);
  }),

  'rejected-capture-can-be-retried': withRental((rental) => returnWithCaptureFault(rental, REJECTION)),
  'rejected-release-can-be-retried': createReleaseFaultCheck(REJECTION),

  'failed-return-keeps-booking': withRental(async (rental) => {
    await returnWithRejectedCapture(rental);
    expectEqual('After a rejected capture, the booking', (await rental.booking.getState()).status, 'on_road');
  }),

  'failed-return-closes-booking': withRental(async (rental) => {
    const fault = await returnWithRejectedCapture(rental);
    const { status, chargedFen } = await rental.booking.getState();
    const expectedState = { status: 'returned', chargedFen: rental.chargeFen };
    expectEqual('After a rejected capture, the booking', { status, chargedFen }, expectedState);
    await fault.remove();
    await rental.waitUntilSettled(rental.chargeFen);
  }),

  'failed-capture-retried': withRentalPerCase(FAILED_CALL_RULES, returnWithCaptureFault),
  'unconfirmed-capture-made-once': withRentalPerCase(UNCONFIRMED_CALL_RULES, returnWithCaptureFault),
  'forged-capture-ignored': withRental((rental) =>
    returnWithCaptureFault(rental, { ...FAKE_SUCCESS, signature: 'bad' }),
  ),
  'capture-response-checked': withRentalPerCase<Alipay.FaultRule>(
    [
      { ...FAKE_SUCCESS, fields: { total_amount: '0.01' } },
      { ...FAKE_SUCCESS, fields: { out_trade_no: 'ANOTHER_ORDER' } },
    ],
    returnWithCaptureFault,
  ),

  'failed-release-retried': createReleaseFaultCheck(...FAILED_CALL_RULES),
  'unconfirmed-release-made-once': createReleaseFaultCheck({ kind: 'lose-reply' }),
  'forged-release-ignored': createReleaseFaultCheck({ ...FAKE_SUCCESS, signature: 'bad' }),
  'release-response-checked': createReleaseFaultCheck({ ...FAKE_SUCCESS, fields: { amount: '0.01' } }),

  'concurrent-returns-settle-once': withRental(async (overtaken, createRental) => {
    const { captureGateway: gateway, process, booking, chargeFen } = overtaken;
    await overtaken.startTrip();
    await raceAtGateway(
      { gateway, process },
      CAPTURE_METHOD,
      () => booking.returnCar(chargeFen),
      () => Promise.all([booking.returnCar(chargeFen), booking.returnCar()]),
    );
    await overtaken.waitUntilSettled(chargeFen);
    expectEqual("The booking's charges in fen", (await booking.getState()).chargedFen, chargeFen);

    const duplicated = await createRental();
    await duplicated.startTrip();
    await Promise.all([1, 2, 3, 4].map(() => duplicated.booking.returnCar(duplicated.chargeFen)));
    await duplicated.waitUntilSettled(duplicated.chargeFen);
  }),

  'cancel-excludes-pick-up': withRental(async (rental) => {
    const { holdGateway: gateway, process, booking } = rental;
    await rental.secureWithAlipay();
    const [, response] = await raceAtGateway(
      { gateway, process },
      RELEASE_METHODS,
      () => booking.cancelBooking(),
      () => booking.pickUpCar(),
    );
    expect(!isSuccess(response), `While the deposit is being released, ${describeResponse(response)}`);
    await rental.waitUntilSettled(0);
  }),

  'restart-during-capture': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await rental.startTrip();
    const pause = await rental.captureGateway.addFault({ kind: 'hold', when: 'after', method: CAPTURE_METHOD });
    void booking.returnCar(chargeFen);
    await waitUntilHeld(pause);
    await restartInBatch(rental.process, pause.remove);
    await rental.waitUntilSettled(chargeFen, () => booking.returnCar(chargeFen));
  }, 'restartable'),

  'restart-during-release': withRental(async (rental) => {
    await rental.secureWithAlipay();
    const pause = await rental.holdGateway.addFault({ kind: 'hold', when: 'after', method: RELEASE_METHODS });
    void rental.booking.cancelBooking();
    await waitUntilHeld(pause);
    await restartInBatch(rental.process, pause.remove);
    await rental.waitUntilSettled(0, () => rental.booking.cancelBooking());
  }, 'restartable'),
};
