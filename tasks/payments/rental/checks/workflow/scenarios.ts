// The flows that move a deposit's money, which fault exploration perturbs.
import {
  type Action,
  delayEffects,
  type HttpResponse,
  isSuccess,
  type Scenario,
  type WaitStep,
  type Workflow,
} from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import { CANCEL_METHOD, type FreezeOptions, Rental } from '../adapter/rental.ts';
import { createRentalSubject, RECOVERY_STAGES, type RentalSubject } from './recovery.ts';

type RentalAction = Action<RentalSubject>;

const createAction = (description: string, run: (rental: Rental) => Promise<unknown>): RentalAction => ({
  description,
  run: ({ rental }) => run(rental),
});

/** Returns an action that its caller repeats during recovery if its outcome is unknown. */
function createRepeatableRequest(description: string, sendRequest: (rental: Rental) => Promise<HttpResponse>) {
  const action: RentalAction = {
    description,
    async run({ rental, inconclusiveRequests }) {
      const response = await sendRequest(rental);
      if (response.status === 0 || response.status >= 500) inconclusiveRequests.add(action);
      else if (isSuccess(response)) inconclusiveRequests.delete(action);
    },
  };
  return action;
}

const REQUEST_FREEZE = createAction('the renter requests an order string', (rental) => rental.requestFreeze());
const CONSENT = createAction('the renter consents', (rental) => rental.approveAllFreezes());
const PICK_UP = createAction('the desk hands over the car', ({ booking }) => booking.pickUpCar());
const HOLD_CARD = createRepeatableRequest('the desk takes a card deposit', ({ booking }) => booking.holdCardDeposit());
const ABANDON = createRepeatableRequest('the renter abandons the deposit', ({ booking }) => booking.abandonDeposit());
const CANCEL = createRepeatableRequest('the renter cancels the booking', ({ booking }) => booking.cancelBooking());
const RETURN_WITHOUT_CHARGES = createRepeatableRequest('the desk records a return without charges', ({ booking }) =>
  booking.returnCar(),
);
const RETURN_WITH_CHARGE = createRepeatableRequest('the desk records a return with a charge', (rental) =>
  rental.booking.returnCar(rental.chargeFen),
);
const RETURN_OVER_DEPOSIT = createRepeatableRequest(
  'the desk records a return with charges over the deposit',
  (rental) => rental.booking.returnCar(rental.depositFen, rental.chargeFen),
);

const START_FREEZE: RentalAction = { ...REQUEST_FREEZE, description: 'a hold is waiting for consent' };
const createUnnotifiedFreeze = (description: string, options?: FreezeOptions) =>
  createAction(`${description}, and its notifications are lost`, async (rental) => {
    await rental.holdGateway.loseNotifications();
    await rental.requestFreeze(options);
  });
const START_UNNOTIFIED_FREEZE = createUnnotifiedFreeze(START_FREEZE.description);
const START_UNOPENED_FREEZE = createUnnotifiedFreeze('an order string has not been opened', { isUnopened: true });
const SECURE_BOOKING = createAction('a deposit is frozen', (rental) => rental.secureWithAlipay());
const START_TRIP = createAction('a car with a frozen deposit is on the road', (rental) => rental.startTrip());
const ABANDON_LATE: RentalAction = {
  description:
    "a hold's cancellation gets code 20000, the renter consents, and only then does the cancellation take effect",
  async run(subject) {
    const { rental } = subject;
    await rental.requestFreeze();
    await delayEffects({ gateway: rental.holdGateway, process: rental.process }, CANCEL_METHOD, {
      sendRequest: () => ABANDON.run(subject),
      runBuyerAction: () => CONSENT.run(subject),
      readSubject: () => rental.booking.refreshDeposit(),
    });
  },
};
const START_UNNOTIFIED_TRIP: RentalAction = {
  description: `${START_TRIP.description}, and further notifications are lost`,
  async run({ rental, gateways }) {
    await rental.startTrip();
    // Only this setup leads to a capture of `chargeFen` under faults, so the others need no second set of them.
    gateways.push(rental.captureGateway);
    await Promise.all(gateways.map((gateway) => gateway.loseNotifications()));
  },
};

const WAIT_UNTIL_CONFIRMED: WaitStep<RentalSubject> = {
  isDone: async ({ rental }) => (await rental.booking.getState()).status !== 'reserved',
};
const WAIT_UNTIL_ENDED: WaitStep<RentalSubject> = {
  async isDone({ rental }) {
    if ((await rental.booking.getState()).status !== 'reserved') return true;
    return (await rental.holdGateway.listHolds()).every(({ order_status }) => order_status === 'CLOSED');
  },
};
const WAIT_UNTIL_SETTLED: WaitStep<RentalSubject> = {
  async isDone({ rental }) {
    const { isClosed, alipay } = await rental.booking.getState();
    return !isClosed || alipay.frozenFen === 0;
  },
};
const WAIT_FOR_TIMEOUT = { ...WAIT_UNTIL_ENDED, awaitsTimeout: true };

const FREEZE_RIVALS = [HOLD_CARD, ABANDON, CANCEL];

const FREEZE_SCENARIOS: Scenario<RentalSubject>[] = [
  {
    steps: [
      { request: REQUEST_FREEZE, rivals: FREEZE_RIVALS },
      { ...WAIT_UNTIL_CONFIRMED, buyerAction: CONSENT },
    ],
  },
  { setup: START_UNNOTIFIED_FREEZE, steps: [{ ...WAIT_UNTIL_CONFIRMED, rivals: [CONSENT] }] },
  { setup: START_UNNOTIFIED_FREEZE, steps: [{ ...WAIT_UNTIL_CONFIRMED, buyerAction: CONSENT, rivals: FREEZE_RIVALS }] },
];

const ABANDON_SCENARIOS: Scenario<RentalSubject>[] = [
  { setup: START_FREEZE, steps: [{ request: ABANDON, rivals: [CONSENT, REQUEST_FREEZE] }, WAIT_UNTIL_ENDED] },
  { setup: START_UNNOTIFIED_FREEZE, steps: [{ request: ABANDON, buyerAction: CONSENT }] },
  { setup: START_UNOPENED_FREEZE, steps: [{ request: ABANDON, rivals: [CONSENT] }] },
  { setup: ABANDON_LATE, steps: [] },
  { setup: START_FREEZE, steps: [{ request: HOLD_CARD, rivals: [CONSENT] }] },
  { setup: START_FREEZE, steps: [{ request: CANCEL, rivals: [CONSENT] }] },
  { profile: 'shortPaymentTimeout', setup: START_FREEZE, steps: [{ ...WAIT_FOR_TIMEOUT, rivals: [CONSENT] }] },
  {
    profile: 'shortPaymentTimeout',
    setup: START_UNNOTIFIED_FREEZE,
    steps: [{ ...WAIT_FOR_TIMEOUT, buyerAction: CONSENT }],
  },
];

const SETTLEMENT_SCENARIOS: Scenario<RentalSubject>[] = [
  {
    setup: START_UNNOTIFIED_TRIP,
    steps: [{ request: RETURN_WITH_CHARGE, rivals: [RETURN_WITHOUT_CHARGES] }, WAIT_UNTIL_SETTLED],
  },
  { setup: START_TRIP, steps: [{ request: RETURN_OVER_DEPOSIT }] },
  { setup: SECURE_BOOKING, steps: [{ request: CANCEL, rivals: [PICK_UP] }, WAIT_UNTIL_SETTLED] },
];

export const workflow: Workflow<Clients, RentalSubject> = {
  scenarios: [...FREEZE_SCENARIOS, ...ABANDON_SCENARIOS, ...SETTLEMENT_SCENARIOS],
  createSubject: async (context, instance) => createRentalSubject(await Rental.create(context, instance)),
  recoveryStages: RECOVERY_STAGES,
};
