import type { SimulatedClock } from '../clock.ts';
import type { OrderSelector } from '../controls-schema.ts';
import type { Ledger } from '../ledger.ts';
import { assertBelowLimit } from '../limits.ts';
import { OrderIndex } from '../order-index.ts';
import { BusinessError } from '../response.ts';
import { DAY_MS } from '../time.ts';
import type { Trade } from '../trade.ts';
import {
  completeOperation,
  computeRemainingFen,
  createHold,
  createOperation,
  getHoldSelectorFields,
  getHoldStatus,
  type Hold,
  type HoldOperation,
  type HoldOrder,
} from './hold.ts';

const CANCEL_WINDOW_MS = DAY_MS;

interface HoldReference {
  auth_no?: string | undefined;
  out_order_no?: string | undefined;
}

/** The state machine of authorization holds. Only this class freezes and releases funds. */
export class HoldStore {
  readonly #clock: SimulatedClock;
  readonly #ledger: Ledger;
  readonly #byOutOrderNo = new Map<string, Hold>();
  readonly #byAuthNo = new Map<string, Hold>();
  readonly #index = new OrderIndex<Hold>();
  /** Order numbers that were cancelled before their hold existed. A freeze that arrives later must fail. */
  readonly #blockedOrderNumbers = new Set<string>();
  /** The amount in the first request for each order number, even if that request created no hold. */
  readonly #requestedFenByOutOrderNo = new Map<string, number>();
  #unfreezeCount = 0;

  constructor(clock: SimulatedClock, ledger: Ledger) {
    this.#clock = clock;
    this.#ledger = ledger;
  }

  /** Returns the matching hold. `auth_no` takes precedence over `out_order_no`. */
  find({ auth_no, out_order_no = '' }: HoldReference): Hold | undefined {
    const hold = auth_no === undefined ? this.#byOutOrderNo.get(out_order_no) : this.#byAuthNo.get(auth_no);
    return hold && this.#applyExpiry(hold);
  }

  /**
   * Returns the matching hold.
   *
   * @throws {BusinessError} If there is none.
   */
  get(reference: HoldReference): Hold {
    const hold = this.find(reference);
    if (!hold) throw new BusinessError('AUTH_ORDER_NOT_EXIST', 'The hold does not exist');
    return hold;
  }

  /** Stores the amount of an order that may never become a hold. Does nothing if it already has one. */
  register(outOrderNo: string, fen: number): void {
    if (this.#requestedFenByOutOrderNo.has(outOrderNo)) return;
    assertBelowLimit(this.#requestedFenByOutOrderNo.size, 'holds');
    this.#requestedFenByOutOrderNo.set(outOrderNo, fen);
  }

  getRequestedFen(outOrderNo: string): number | undefined {
    return this.#requestedFenByOutOrderNo.get(outOrderNo);
  }

  /** Returns the matching holds, oldest first. */
  select(selector: OrderSelector): Hold[] {
    return this.#index.select(selector).map((hold) => this.#applyExpiry(hold));
  }

  /**
   * Returns the hold of `order` that is waiting for the buyer's consent, and creates it if necessary.
   *
   * @throws {BusinessError} If the order's hold is in another state, or has another amount or `out_request_no`.
   */
  open(order: HoldOrder): Hold {
    const existingHold = this.find({ out_order_no: order.outOrderNo });
    if (this.#blockedOrderNumbers.has(order.outOrderNo) || (existingHold && getHoldStatus(existingHold) === 'CLOSED')) {
      throw new BusinessError('ORDER_ALREADY_CLOSED', 'The hold is closed');
    }
    if (!existingHold) return this.#add(order);
    if (existingHold.fen !== order.fen || existingHold.outRequestNo !== order.outRequestNo) {
      throw new BusinessError('UNIQUE_VIOLATION', 'This out_order_no has another amount or out_request_no');
    }
    if (getHoldStatus(existingHold) === 'FINISH')
      throw new BusinessError('ORDER_ALREADY_FINISH', 'The hold is finished');
    if (getHoldStatus(existingHold) === 'AUTHORIZED')
      throw new BusinessError('FREEZE_ALREADY_SUCCESS', 'The money is already frozen');
    return existingHold;
  }

  /** Freezes the funds of `hold`, which must be waiting for the buyer's consent. */
  freeze(hold: Hold): void {
    const now = this.#clock.now();
    hold.freeze = completeOperation(hold.freeze, now);
    this.#ledger.recordHold(hold, hold.freeze, now);
  }

  /**
   * Deducts the amount of `trade` from the hold. The caller must then pay the trade.
   *
   * @throws {BusinessError} If the hold does not exist, or less than that amount is frozen.
   */
  capture(authNo: string, trade: Trade): Hold {
    const hold = this.find({ auth_no: authNo });
    if (!hold || getHoldStatus(hold) !== 'AUTHORIZED') {
      throw new BusinessError('ACQ.AUTH_NO_ERROR', 'auth_no is unknown, or nothing is frozen under it');
    }
    if (trade.fen > computeRemainingFen(hold))
      throw new BusinessError('ACQ.AUTH_AMOUNT_NOT_ENOUGH', 'total_amount exceeds the frozen amount');
    this.#recordDebit(hold, 'PAY', trade.outTradeNo, trade.fen);
    return hold;
  }

  /**
   * Releases `fen` of the frozen amount. A repeated `outRequestNo` returns the earlier operation.
   *
   * @throws {BusinessError} If less than `fen` is frozen, or `outRequestNo` was used with another amount.
   */
  unfreeze(
    hold: Hold,
    fen: number,
    outRequestNo: string,
    remark: string,
  ): { operation: HoldOperation; isDuplicate: boolean } {
    const previousOperation = hold.debits.find(
      (debit) => debit.type === 'UNFREEZE' && debit.outRequestNo === outRequestNo,
    );
    if (previousOperation?.fen === fen) return { operation: previousOperation, isDuplicate: true };
    if (previousOperation) throw new BusinessError('UNIQUE_VIOLATION', 'This out_request_no has another amount');
    if (getHoldStatus(hold) !== 'AUTHORIZED') throw new BusinessError('ILLEGAL_STATUS', 'Nothing is frozen');
    if (fen > computeRemainingFen(hold))
      throw new BusinessError('REQUEST_AMOUNT_EXCEED', 'amount exceeds the frozen amount');
    assertBelowLimit(this.#unfreezeCount, 'unfreezes');
    this.#unfreezeCount++;
    return { operation: this.#recordDebit(hold, 'UNFREEZE', outRequestNo, fen, remark), isDuplicate: false };
  }

  /** Releases the amount that is still frozen. Returns undefined if it is 0. */
  releaseRemainder(hold: Hold, outRequestNo: string): HoldOperation | undefined {
    const fen = computeRemainingFen(hold);
    return fen > 0 ? this.#recordDebit(hold, 'UNFREEZE', outRequestNo, fen) : undefined;
  }

  /**
   * Closes a waiting hold or releases a frozen one, and returns whether its state changed.
   *
   * @throws {BusinessError} If the hold has a capture or an unfreeze, or the cancellation window has passed.
   */
  cancel(hold: Hold): boolean {
    if (hold.isCancelled || hold.freeze.status === 'CLOSED') return false;
    if (hold.debits.length > 0) throw new BusinessError('ILLEGAL_STATUS', 'The hold has a capture or an unfreeze');
    const { completedAt } = hold.freeze;
    if (completedAt === undefined) hold.freeze.status = 'CLOSED';
    else if (this.#clock.now() - completedAt > CANCEL_WINDOW_MS)
      throw new BusinessError('ILLEGAL_STATUS', 'The 24-hour cancellation window has passed; unfreeze the hold');
    this.releaseRemainder(hold, hold.outRequestNo);
    hold.isCancelled = true;
    return true;
  }

  /** Makes every future freeze with `outOrderNo` fail. */
  block(outOrderNo: string): void {
    assertBelowLimit(this.#blockedOrderNumbers.size, 'holds');
    this.#blockedOrderNumbers.add(outOrderNo);
  }

  #add(order: HoldOrder): Hold {
    assertBelowLimit(this.#byAuthNo.size, 'holds');
    const hold = createHold(order, this.#clock.now());
    this.#byOutOrderNo.set(hold.outOrderNo, hold);
    this.#byAuthNo.set(hold.authNo, hold);
    this.#index.set(hold, getHoldSelectorFields(hold));
    return hold;
  }

  #recordDebit(
    hold: Hold,
    type: 'PAY' | 'UNFREEZE',
    outRequestNo: string,
    fen: number,
    remark?: string,
  ): HoldOperation {
    const now = this.#clock.now();
    const operation = { ...completeOperation(createOperation(type, outRequestNo, fen, now), now), remark };
    hold.debits.push(operation);
    this.#ledger.recordHold(hold, operation, now);
    return operation;
  }

  #applyExpiry(hold: Hold): Hold {
    if (hold.freeze.status === 'INIT' && this.#clock.now() >= hold.expiresAt) hold.freeze.status = 'CLOSED';
    return hold;
  }
}
