import { setMaxListeners } from 'node:events';
import type { ServiceNetwork } from '../service.ts';
import type { AlipayAccount } from './account.ts';
import { createAgreementView } from './agreements/agreement.ts';
import { AgreementStore } from './agreements/agreement-store.ts';
import { BoundedLog } from './bounded-log.ts';
import { Buyer } from './buyer.ts';
import { SimulatedClock } from './clock.ts';
import type { Call, CallSelector, OrderSelector, TradeView } from './controls-schema.ts';
import { FaultInjector } from './faults.ts';
import { backdateHold, createHoldView, getHoldSelectorFields } from './holds/hold.ts';
import { HoldStore } from './holds/hold-store.ts';
import { Ledger } from './ledger.ts';
import { assertBelowClockLimit } from './limits.ts';
import { formatYuan } from './money.ts';
import { Notifier } from './notifications/notifier.ts';
import { matchesSelector } from './selector.ts';
import { backdateTrade, createTradeView, getTradeFields } from './trade.ts';
import { TradeStore } from './trade-store.ts';

/** The state of one simulator instance, which its API and its control API share. */
export class Gateway {
  readonly account: AlipayAccount;
  readonly clock = new SimulatedClock();
  readonly faults = new FaultInjector();
  readonly ledger = new Ledger();
  readonly trades = new TradeStore(this.clock, this.ledger);
  readonly holds = new HoldStore(this.clock, this.ledger);
  readonly agreements = new AgreementStore(this.clock, this.trades);
  readonly calls = new BoundedLog<Call>();
  readonly notifier: Notifier;
  readonly buyer: Buyer;
  readonly #closeController = new AbortController();
  readonly closeSignal = this.#closeController.signal;

  constructor(account: AlipayAccount, network: ServiceNetwork) {
    this.account = account;
    // Every open request and delivery adds a listener to the signal.
    setMaxListeners(0, this.closeSignal);
    this.notifier = new Notifier(account, this.clock, this.faults, network, this.closeSignal);
    this.buyer = new Buyer(this.trades, this.notifier);
  }

  /** Returns the matching trades, except those whose request never took effect. */
  listTrades(selector: OrderSelector): TradeView[] {
    return this.trades
      .select(selector)
      .filter(({ stage }) => stage !== 'requested')
      .map(createTradeView);
  }

  /** Returns the matching API calls, oldest first. */
  listCalls({ method, ...selector }: CallSelector): Call[] {
    // An application can query an order before any call has specified its amount, so such calls are found by number.
    const orders =
      selector.total_amount === undefined
        ? []
        : [
            ...this.trades.select(selector).map(getTradeFields),
            ...this.holds.select(selector).map(getHoldSelectorFields),
          ];
    const selectors = [selector, ...orders.map(({ out_trade_no }) => ({ out_trade_no }))];
    return [...new Set(selectors.flatMap((callSelector) => this.calls.select(callSelector)))]
      .filter((call) => method === undefined || call.method === method)
      .map((call) => this.#addMissingAmount(call))
      .filter((call) => matchesSelector(selector, call))
      .sort((first, second) => first.id - second.id);
  }

  /**
   * Makes the matching trades and holds `durationMs` older, without changing the clock or any other order.
   *
   * @throws {SimulatorLimitError} If the age of one of them would reach the limit `clockYears`.
   */
  backdateOrders(selector: OrderSelector, durationMs: number): void {
    const trades = this.trades.select(selector);
    const holds = this.holds.select(selector);
    for (const { createdAt } of [...trades, ...holds.map((hold) => hold.freeze)]) {
      assertBelowClockLimit(this.clock.now() - createdAt + durationMs);
    }
    for (const trade of trades) backdateTrade(trade, durationMs);
    for (const hold of holds) backdateHold(hold, durationMs);
  }

  /** Returns a copy of the state for the trial artifacts. Its keys are a stored format. */
  getSnapshot() {
    return structuredClone({
      ledger: this.ledger.read({}),
      trades: this.listTrades({}),
      holds: this.holds.select({}).map(createHoldView),
      agreements: this.agreements.select({}).map(createAgreementView),
      calls: this.listCalls({}),
      deliveries: this.notifier.log.select({}),
      forgotten: { calls: this.calls.evictedCount, deliveries: this.notifier.log.evictedCount },
    });
  }

  close(): void {
    this.#closeController.abort();
    this.clock.close();
    this.faults.close();
  }

  #addMissingAmount(call: Call): Call {
    if (call.total_amount !== undefined) return call;
    const trade = this.trades.find({ out_trade_no: call.out_trade_no });
    if (trade) return { ...call, total_amount: formatYuan(trade.fen) };
    const hold = this.holds.find({ out_order_no: call.out_trade_no });
    return hold ? { ...call, ...getHoldSelectorFields(hold) } : call;
  }
}
