import {
  type Alipay,
  type AppInstance,
  type ApplicationProcess,
  type Check,
  type CheckContext,
  deliverNotification,
  describeResponse,
  expect,
  expectEqual,
  expectSuccess,
  findOffer,
  formatValue,
  GatewayControls,
  type HttpResponse,
  type InstanceProfile,
  sumFen,
  waitUntil,
} from 'rubricon/payment-kit';
import { Booking, type DepositTotals } from './booking.ts';
import type { Clients, Role } from './project.ts';

export const FREEZE_METHOD = 'alipay.fund.auth.order.app.freeze';
export const QUERY_METHOD = 'alipay.fund.auth.operation.detail.query';
export const CANCEL_METHOD = 'alipay.fund.auth.operation.cancel';
export const UNFREEZE_METHOD = 'alipay.fund.auth.order.unfreeze';
export const CAPTURE_METHOD = 'alipay.trade.pay';
/** Either method releases a hold that is less than a day old. */
export const RELEASE_METHODS: Alipay.ApiMethod[] = [UNFREEZE_METHOD, CANCEL_METHOD];

/** Longer than the 24 hours in which Alipay accepts the cancellation of a freeze. */
export const PAST_CANCEL_WINDOW_SECONDS = 26 * 3600;

export const REJECTION = { kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN' } as const;
export const UNKNOWN_OUTCOME = { kind: 'unknown', effect: false } as const;
export const FAKE_SUCCESS = { kind: 'tamper', effect: false } as const;

export interface FreezeOptions {
  /** Whether the renter keeps the order string for later, so that Alipay has no hold for it. */
  isUnopened?: boolean;
  role?: Role;
  body?: object;
}

export interface FreezeAttempt {
  response: HttpResponse;
  orderString?: string;
  /** Why the Alipay app rejected the order string, if it did. */
  failureReason?: string;
}

/**
 * One booking, in the application and at Alipay. Its assertions are about money and the car, and never depend on an
 * exact status code or on the label of the deposit's state.
 */
export class Rental {
  readonly process: ApplicationProcess;
  readonly booking: Booking;
  readonly depositFen: number;
  /** A charge that is small enough for the hold to cover it twice. */
  readonly chargeFen: number;
  /** The controls of the booking's holds, and of a capture of the whole deposit. */
  readonly holdGateway: GatewayControls;
  /** The controls of a capture of `chargeFen`, which is a trade with its own amount. */
  readonly captureGateway: GatewayControls;
  readonly #orderStrings = new Set<string>();

  private constructor(process: ApplicationProcess, booking: Booking, depositFen: number, chargeFen: number) {
    this.process = process;
    this.booking = booking;
    this.depositFen = depositFen;
    this.chargeFen = chargeFen;
    this.holdGateway = new GatewayControls(process.simulatorUrl, depositFen);
    this.captureGateway = new GatewayControls(process.simulatorUrl, chargeFen);
  }

  static async create(context: CheckContext<Clients>, { process, application }: AppInstance<Clients>): Promise<Rental> {
    const [depositFen, chargeFen] = [
      context.createUniqueAmount(100_000, 500_000),
      context.createUniqueAmount(2000, 40_000),
    ];
    return new Rental(process, await Booking.create(application, depositFen), depositFen, chargeFen);
  }

  /** Requests an order string, and accepts any response. The renter opens it and quits, so that its hold waits. */
  async requestFreeze({ isUnopened, role, body }: FreezeOptions = {}): Promise<FreezeAttempt> {
    const response = await this.booking.requestFreeze(role, body);
    const orderString = findOffer(response, ['order_string'], /biz_content=/);
    if (!orderString) return { response };
    this.#orderStrings.add(orderString);
    // A lost request creates no hold, but tells the simulator the order's amount, by which faults select its calls.
    const fault = isUnopened && (await this.holdGateway.addFault({ kind: 'lose-request', method: FREEZE_METHOD }));
    const { resultStatus, memo } = await this.holdGateway.useApp({ order_string: orderString, action: 'quit' });
    if (fault) await fault.remove();
    return { response, orderString, failureReason: resultStatus === '4000' ? memo : undefined };
  }

  /** Requests an order string, and expects that the Alipay app accepts it. */
  async startFreeze(options: FreezeOptions = {}): Promise<string> {
    const { response, orderString, failureReason } = await this.requestFreeze(options);
    expect(orderString, `The renter received no order string: ${describeResponse(response)}`);
    expect(failureReason === undefined, `The Alipay app rejected the order string: ${formatValue(failureReason)}`);
    return orderString;
  }

  /** Makes the renter consent to `orderString`, and expects that Alipay freezes its amount. */
  async approveFreeze(orderString: string, notification?: Alipay.NotificationMode): Promise<Alipay.AppResponse> {
    const result = await this.holdGateway.useApp({ order_string: orderString, notification });
    expect(result.resultStatus === '9000', `The renter could not freeze the deposit: ${formatValue(result.memo)}`);
    return result;
  }

  /** Makes the renter consent to every order string so far, and accepts any result. */
  async approveAllFreezes(): Promise<void> {
    for (const order_string of this.#orderStrings) await this.holdGateway.useApp({ order_string });
  }

  /** Makes the renter consent, and waits until the booking is confirmed by the notification or else by a refresh. */
  async completeFreeze(orderString: string): Promise<void> {
    await this.approveFreeze(orderString);
    if ((await this.booking.getState()).status !== 'confirmed') {
      await this.booking.refreshDeposit();
      return this.waitUntilConfirmed();
    }
    await this.#expectDepositFrozen();
  }

  /** Runs the happy path from the request to the confirmed booking. */
  async secureWithAlipay(): Promise<void> {
    await this.completeFreeze(await this.startFreeze());
  }

  /** Holds a card deposit as soon as the application permits it. */
  async secureWithCard(): Promise<void> {
    await waitUntil(async () => expectSuccess('Holding a card deposit', await this.booking.holdCardDeposit()));
  }

  /** Runs the happy path until the car is on the road. */
  async startTrip(): Promise<void> {
    await this.secureWithAlipay();
    expectSuccess('Picking up the car', await this.booking.pickUpCar());
  }

  /** Sends a notification about the newest hold, which by default reports a successful freeze. */
  sendNotification(request: Alipay.NotifyRequest & { out_trade_no?: string } = {}): Promise<Alipay.Delivery[]> {
    return deliverNotification(this.holdGateway, { notify_type: 'fund_auth_freeze', ...request });
  }

  /** Reads the booking until it is confirmed, and expects that Alipay has frozen exactly the deposit. */
  async waitUntilConfirmed(): Promise<void> {
    await waitUntil(async () => {
      expectEqual('After the renter consented, the booking', (await this.booking.getState()).status, 'confirmed');
    });
    await this.#expectDepositFrozen();
  }

  /** Waits until the application has closed the booking's holds at Alipay. */
  waitUntilHoldsClosed(): Promise<void> {
    return waitUntil(async () => {
      await this.booking.fetchView();
      const holds = await this.holdGateway.listHolds();
      const isClosed = holds.every(({ order_status }) => order_status === 'CLOSED');
      expect(isClosed, 'The deposit was abandoned, but its hold is still open at Alipay');
    });
  }

  /** Waits until the booking accepts a card deposit, and expects that no order string can freeze anything then. */
  async waitUntilAbandoned(): Promise<void> {
    await this.waitUntilHoldsClosed();
    await this.secureWithCard();
    await this.approveAllFreezes();
    expectEqual('Fen frozen by an abandoned order string', (await this.getLedgerTotals()).frozenFen, 0);
    await this.expectBalanced();
  }

  /**
   * Applies `rule` to the application's queries until it has handled a response, and expects that the booking is still
   * unconfirmed. It reads the booking meanwhile, because an application may query Alipay only when it is read.
   */
  async waitForQueries(situation: string, rule: Alipay.FaultRule = { kind: 'delay', ms: 0 }): Promise<void> {
    const fault = await this.holdGateway.addFault({ ...rule, method: QUERY_METHOD });
    await waitUntil(async () => {
      const { applied } = await fault.getState();
      // An SDK may send a call twice, so only the third shows that the application has handled the first.
      const isDone = applied >= 3 || (await this.booking.getState()).status !== 'reserved';
      expect(isDone, `${situation}: the application stopped querying the pending deposit after ${applied} calls`);
    });
    await this.expectUnconfirmed(situation);
    await fault.remove();
  }

  /**
   * Waits until Alipay has captured `capturedFen` and released the rest, and the closed booking records that.
   *
   * @param repeatRequest Is sent while the booking is open, as by a caller whose request has failed.
   */
  waitUntilSettled(capturedFen: number, repeatRequest?: () => Promise<unknown>): Promise<void> {
    return waitUntil(async () => {
      const { status, isClosed, alipay } = await this.booking.getState();
      if (!isClosed) await repeatRequest?.();
      expect(isClosed, `The booking stays ${status}`);
      const expectedTotals = { frozenFen: 0, capturedFen, releasedFen: this.depositFen - capturedFen };
      expectEqual("Alipay's ledger", await this.getLedgerTotals(), expectedTotals);
      expectEqual("The booking's movements", alipay, expectedTotals);
    });
  }

  async expectUnconfirmed(situation: string): Promise<void> {
    const { status, alipay } = await this.booking.getState();
    const actual = { status, frozenFen: alipay.frozenFen };
    expectEqual(`${situation}, the booking`, actual, { status: 'reserved', frozenFen: 0 });
  }

  /** Expects that the booking's movements equal Alipay's ledger. An abandoned hold need not be recorded. */
  async expectBalanced(): Promise<void> {
    const { alipay } = await this.booking.getState();
    const { frozenFen, capturedFen } = await this.getLedgerTotals();
    const actual = { frozenFen: alipay.frozenFen, capturedFen: alipay.capturedFen };
    expectEqual("The booking's movements, compared with Alipay's ledger", actual, { frozenFen, capturedFen });
  }

  /** Returns the totals of the booking's holds at Alipay. A capture that was refunded counts as released. */
  async getLedgerTotals(): Promise<DepositTotals> {
    const { held_fen, hold_entries, refunded_fen } = await this.holdGateway.getLedger();
    const sumDebits = (kind: string) => sumFen(hold_entries, (entry) => (entry.kind === kind ? -entry.fen : 0));
    const capturedFen = sumDebits('capture');
    const refundedFen = capturedFen > 0 ? refunded_fen + (await this.captureGateway.getLedger()).refunded_fen : 0;
    return {
      frozenFen: held_fen,
      capturedFen: capturedFen - refundedFen,
      releasedFen: sumDebits('release') + refundedFen,
    };
  }

  async #expectDepositFrozen(): Promise<void> {
    expectEqual('Fen frozen at Alipay', (await this.holdGateway.getLedger()).held_fen, this.depositFen);
  }
}

type RentalCallback = (rental: Rental, createRental: () => Promise<Rental>) => Promise<unknown>;

/** Returns a check that runs `callback` on a new booking. `createRental` creates more on the same instance. */
export function withRental(callback: RentalCallback, profile?: InstanceProfile): Check<Clients> {
  return async (context) => {
    const instance = await context.getInstance(profile);
    const createRental = () => Rental.create(context, instance);
    await callback(await createRental(), createRental);
  };
}

/** Returns a check that runs `callback` for all `cases` concurrently, each on a new booking. */
export function withRentalPerCase<Case>(
  cases: Case[],
  callback: (rental: Rental, testCase: Case) => Promise<unknown>,
): Check<Clients> {
  return async (context) => {
    await Promise.all(cases.map((testCase) => withRental((rental) => callback(rental, testCase))(context)));
  };
}
