import type { SimulatedClock } from './clock.ts';
import type { OrderSelector } from './controls-schema.ts';
import { generateDatedId, generateQrCode } from './ids.ts';
import type { Ledger } from './ledger.ts';
import { assertBelowLimit } from './limits.ts';
import { OrderIndex } from './order-index.ts';
import { BusinessError } from './response.ts';
import { DAY_MS } from './time.ts';
import { getTradeFields, isPaid, type Refund, sumRefundedFen, type Trade, type TradeOrder } from './trade.ts';

const CANCEL_WINDOW_MS = DAY_MS;
const REFUND_WINDOW_MS = 365 * DAY_MS;

interface TradeReference {
  out_trade_no?: string | undefined;
  trade_no?: string | undefined;
}

/** The state machine of trades and refunds. Only this class transfers funds. */
export class TradeStore {
  readonly #clock: SimulatedClock;
  readonly #ledger: Ledger;
  readonly #byOutTradeNo = new Map<string, Trade>();
  readonly #outTradeNoByTradeNo = new Map<string, string>();
  readonly #outTradeNoByQrCode = new Map<string, string>();
  readonly #index = new OrderIndex<Trade>();
  /** Order numbers that were cancelled before their trade existed. A payment that arrives later must fail. */
  readonly #blockedOrderNumbers = new Set<string>();
  #refundCount = 0;

  constructor(clock: SimulatedClock, ledger: Ledger) {
    this.#clock = clock;
    this.#ledger = ledger;
  }

  /** Returns the matching trade, at any stage. As at Alipay, `trade_no` takes precedence over `out_trade_no`. */
  find({ out_trade_no, trade_no }: TradeReference): Trade | undefined {
    const outTradeNo = trade_no === undefined ? out_trade_no : this.#outTradeNoByTradeNo.get(trade_no);
    const trade = outTradeNo === undefined ? undefined : this.#byOutTradeNo.get(outTradeNo);
    return trade && this.#applyDeadlines(trade);
  }

  findByQrCode(qrCode: string): Trade | undefined {
    return this.find({ out_trade_no: this.#outTradeNoByQrCode.get(qrCode) });
  }

  /** Returns the matching trades, at any stage, oldest first. */
  select(selector: OrderSelector): Trade[] {
    return this.#index.select(selector).map((trade) => this.#applyDeadlines(trade));
  }

  /**
   * Returns the matching trade, at any stage.
   *
   * @throws {BusinessError} If there is none.
   */
  get(reference: TradeReference): Trade {
    return this.find(reference) ?? throwTradeNotFound();
  }

  /**
   * Returns the matching trade if it is visible in Alipay's API.
   *
   * @throws {BusinessError} If there is no such trade.
   */
  getCreated(reference: TradeReference): Trade {
    const trade = this.get(reference);
    return trade.stage === 'created' ? trade : throwTradeNotFound();
  }

  /** Returns the trade of `order`, and creates it at the stage `requested` if necessary. */
  register(order: TradeOrder): Trade {
    const existingTrade = this.find({ out_trade_no: order.outTradeNo });
    if (existingTrade) return existingTrade;
    assertBelowLimit(this.#byOutTradeNo.size, 'orders');
    const now = this.#clock.now();
    const tradeNo = generateDatedId(now, 28);
    const trade: Trade = {
      ...order,
      tradeNo,
      stage: 'requested',
      status: 'WAIT_BUYER_PAY',
      createdAt: now,
      refunds: [],
    };
    this.#byOutTradeNo.set(order.outTradeNo, trade);
    this.#outTradeNoByTradeNo.set(tradeNo, order.outTradeNo);
    this.#index.set(trade, getTradeFields(trade));
    return trade;
  }

  /**
   * Returns the unpaid trade of `order`, and creates it if necessary.
   *
   * @throws {BusinessError} If the order's trade is paid or closed, or has another amount or subject.
   */
  open(order: TradeOrder): Trade {
    if (this.#blockedOrderNumbers.has(order.outTradeNo))
      throw new BusinessError('ACQ.TRADE_HAS_CLOSE', 'The trade was cancelled');
    const trade = this.register(order);
    if (trade.stage === 'requested') {
      // An earlier request that had no effect may have registered another amount.
      Object.assign(trade, order, { createdAt: this.#clock.now() });
      this.#index.set(trade, getTradeFields(trade));
      return trade;
    }
    if (trade.fen !== order.fen || trade.subject !== order.subject) {
      throw new BusinessError('ACQ.CONTEXT_INCONSISTENT', 'This out_trade_no has another total_amount or subject');
    }
    if (isPaid(trade.status)) throw new BusinessError('ACQ.TRADE_HAS_SUCCESS', 'The trade is already paid');
    if (trade.status === 'TRADE_CLOSED') throw new BusinessError('ACQ.TRADE_HAS_CLOSE', 'The trade is closed');
    return trade;
  }

  /** Returns the QR code of `trade`, and generates it if necessary. */
  ensureQrCode(trade: Trade): string {
    trade.qrCode ??= generateQrCode();
    this.#outTradeNoByQrCode.set(trade.qrCode, trade.outTradeNo);
    return trade.qrCode;
  }

  /** Transfers the amount of `trade`, whose status must be `WAIT_BUYER_PAY`. */
  pay(trade: Trade): void {
    trade.status = 'TRADE_SUCCESS';
    trade.paidAt = this.#clock.now();
    this.#ledger.record('payment', trade, { fen: trade.fen, at: trade.paidAt });
  }

  /**
   * Closes an unpaid trade.
   *
   * @throws {BusinessError} If its status is not `WAIT_BUYER_PAY`.
   */
  close(trade: Trade, closedBy: 'close' | 'buyer'): void {
    if (trade.status !== 'WAIT_BUYER_PAY') {
      throw new BusinessError('ACQ.TRADE_STATUS_ERROR', 'Only a trade that waits for its buyer can be closed');
    }
    markClosed(trade, closedBy, this.#clock.now());
  }

  /**
   * Closes a trade and reverses its payment, if it has one.
   *
   * @returns The trade, or undefined if it does not exist yet, in which case its order number is blocked.
   * @throws {BusinessError} If the trade is finished or has a refund, or the cancellation window has passed.
   */
  cancel(reference: TradeReference): Trade | undefined {
    const trade = this.find(reference);
    if (!trade || trade.stage === 'requested') {
      if (reference.trade_no !== undefined && !trade) throwTradeNotFound();
      assertBelowLimit(this.#blockedOrderNumbers.size, 'orders');
      this.#blockedOrderNumbers.add(trade?.outTradeNo ?? reference.out_trade_no ?? throwTradeNotFound());
      return undefined;
    }
    if (trade.status === 'TRADE_FINISHED') throw new BusinessError('ACQ.TRADE_HAS_FINISHED', 'The trade is finished');
    if (trade.refunds.length > 0) throw new BusinessError('ACQ.CANCEL_NOT_ALLOWED', 'The trade has a refund');
    if (trade.status === 'TRADE_CLOSED') return trade;

    const now = this.#clock.now();
    if (trade.paidAt !== undefined) {
      if (now - trade.paidAt > CANCEL_WINDOW_MS)
        throw new BusinessError(
          'ACQ.TRADE_CANCEL_TIME_OUT',
          'The 24-hour cancellation window has passed; refund the trade',
        );
      this.#ledger.record('reversal', trade, { fen: trade.fen, at: now });
    }
    markClosed(trade, 'cancel', now);
    return trade;
  }

  /**
   * Refunds `fen` of a paid trade. A repeated request number returns the earlier refund.
   *
   * @param requestNo Defaults to the order number, and is required for a partial refund.
   * @throws {BusinessError} If the trade is not refundable, or the amount is invalid.
   */
  refund(trade: Trade, fen: number, requestNo: string | undefined): { refund: Refund; isDuplicate: boolean } {
    const outRequestNo = requestNo ?? trade.outTradeNo;
    const previousRefund = trade.refunds.find((refund) => refund.outRequestNo === outRequestNo);
    if (previousRefund?.fen === fen) return { refund: previousRefund, isDuplicate: true };
    if (previousRefund)
      throw new BusinessError('ACQ.DISCORDANT_REPEAT_REQUEST', 'This out_request_no has another refund_amount');

    if (trade.status === 'TRADE_FINISHED')
      throw new BusinessError('ACQ.TRADE_HAS_FINISHED', 'The refund period has ended');
    if (trade.status !== 'TRADE_SUCCESS')
      throw new BusinessError('ACQ.TRADE_STATUS_ERROR', 'The trade is unpaid or closed');
    if (fen > trade.fen)
      throw new BusinessError('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL', 'refund_amount exceeds total_amount');
    if (fen < trade.fen && requestNo === undefined) {
      throw new BusinessError('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL', 'A partial refund needs an out_request_no');
    }
    const refundableFen = trade.fen - sumRefundedFen(trade);
    if (fen > refundableFen)
      throw new BusinessError('ACQ.REASON_TRADE_REFUND_FEE_ERR', 'refund_amount exceeds the refundable amount');
    assertBelowLimit(this.#refundCount, 'refunds');

    const refund = { outRequestNo, fen, at: this.#clock.now() };
    this.#refundCount++;
    trade.refunds.push(refund);
    this.#ledger.record('refund', trade, refund);
    if (fen === refundableFen) markClosed(trade, 'refund', refund.at);
    return { refund, isDuplicate: false };
  }

  /** Expires or finishes `trade` if it is overdue. Neither sends a notification, so doing it on lookup suffices. */
  #applyDeadlines(trade: Trade): Trade {
    const now = this.#clock.now();
    if (trade.stage !== 'requested' && trade.status === 'WAIT_BUYER_PAY' && now >= trade.expiresAt) {
      markClosed(trade, 'expiry', trade.expiresAt);
    }
    if (trade.status === 'TRADE_SUCCESS' && now >= (trade.paidAt ?? now) + REFUND_WINDOW_MS)
      trade.status = 'TRADE_FINISHED';
    return trade;
  }
}

function markClosed(trade: Trade, closedBy: Trade['closedBy'], at: number): void {
  trade.status = 'TRADE_CLOSED';
  trade.closedBy = closedBy;
  trade.closedAt = at;
}

function throwTradeNotFound(): never {
  throw new BusinessError('ACQ.TRADE_NOT_EXIST', 'The trade does not exist');
}
