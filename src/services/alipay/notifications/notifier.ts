import pLimit from 'p-limit';
import type { ServiceNetwork } from '../../service.ts';
import type { AlipayAccount } from '../account.ts';
import { BoundedLog } from '../bounded-log.ts';
import type { SimulatedClock } from '../clock.ts';
import type { Delivery, NotificationMode, OrderSelector } from '../controls-schema.ts';
import type { FaultInjector, MatchedFaults } from '../faults.ts';
import { assertBelowLimit, SIMULATOR_LIMITS } from '../limits.ts';
import { OrderIndex } from '../order-index.ts';
import { NO_TAMPERING } from '../signing.ts';
import { formatIsoTime, HOUR_MS, MINUTE_MS } from '../time.ts';
import type { Refund, Trade } from '../trade.ts';
import {
  createRefundForm,
  createStatusForm,
  createTradeNotification,
  signNotification,
  type UnsignedNotification,
} from './form.ts';
import { type PostResult, postForm } from './post.ts';

/** The intervals between Alipay's eight delivery attempts. */
const REDELIVERY_INTERVALS_MS = [
  4 * MINUTE_MS,
  10 * MINUTE_MS,
  10 * MINUTE_MS,
  HOUR_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
  15 * HOUR_MS,
];

type AddressedNotification = Pick<Delivery, 'cause' | 'out_trade_no' | 'total_amount' | 'url' | 'fields'>;

/** Delivers notifications, and retries each until the application acknowledges it. */
export class Notifier {
  readonly #account: AlipayAccount;
  readonly #clock: SimulatedClock;
  readonly #faults: FaultInjector;
  readonly #network: ServiceNetwork;
  readonly #closeSignal: AbortSignal;
  readonly log = new BoundedLog<Delivery>();
  readonly #deferredNotifications = new OrderIndex<AddressedNotification>();
  readonly #limitConnections = pLimit(SIMULATOR_LIMITS.connections);

  constructor(
    account: AlipayAccount,
    clock: SimulatedClock,
    faults: FaultInjector,
    network: ServiceNetwork,
    closeSignal: AbortSignal,
  ) {
    this.#account = account;
    this.#clock = clock;
    this.#faults = faults;
    this.#network = network;
    this.#closeSignal = closeSignal;
  }

  /** Sends, defers or discards a notification, according to `mode`. Resolves after the first attempt. */
  async send(
    cause: Delivery['cause'],
    { url, ...content }: UnsignedNotification,
    mode: NotificationMode = 'send',
  ): Promise<void> {
    if (url === undefined || mode === 'lose') return;
    const notification = { cause, ...content, url };
    if (mode === 'hold') this.#deferredNotifications.set(notification, notification);
    else await this.#scheduleAttempt(notification, 1, this.#clock.now());
  }

  notifyPayment(trade: Trade, mode: NotificationMode): Promise<void> {
    const fields = createStatusForm(this.#account, trade, 'TRADE_SUCCESS', this.#clock.now());
    return this.send('payment', createTradeNotification(trade, fields), mode);
  }

  notifyRefund(trade: Trade, refund: Refund): void {
    void this.send('refund', createTradeNotification(trade, createRefundForm(this.#account, trade, refund)));
  }

  /** Sends the deferred notifications that match `selector`, and returns their first deliveries. */
  release(selector: OrderSelector): Promise<Delivery[]> {
    const releasedNotifications = this.#deferredNotifications.select(selector);
    for (const notification of releasedNotifications) this.#deferredNotifications.delete(notification);
    return Promise.all(
      releasedNotifications.map((notification) => this.#attemptDelivery(notification, 1, this.#clock.now())),
    );
  }

  /** Sends concurrent copies of a signed form without modification. No fault applies, and none is retried. */
  sendCopies({ out_trade_no, total_amount, url, fields }: Omit<AddressedNotification, 'cause'>, copyCount: number) {
    assertBelowLimit(this.#limitConnections.pendingCount, 'waiting');
    return Promise.all(
      Array.from({ length: copyCount }, async () => {
        const delivery = this.#recordDelivery({ cause: 'control', out_trade_no, total_amount, url, fields }, 1, []);
        return this.log.update(delivery, await this.#postDelivery(delivery));
      }),
    );
  }

  #scheduleAttempt(notification: AddressedNotification, attempt: number, dueAt: number): Promise<void> {
    return this.#clock.schedule(dueAt, async () => {
      await this.#attemptDelivery(notification, attempt, dueAt);
    });
  }

  /**
   * Resolves when the attempt ends or a fault pauses it. Waiting out the pause could deadlock, since the caller may be
   * the client that has to release it.
   */
  #attemptDelivery(notification: AddressedNotification, attempt: number, dueAt: number): Promise<Delivery> {
    const matchedFaults = this.#faults.match('notification', notification);
    const tampering = matchedFaults.failure?.kind === 'tamper' ? matchedFaults.failure : NO_TAMPERING;
    const fields = signNotification(this.#account, notification.fields, this.#clock.now(), tampering);
    const delivery = this.#recordDelivery({ ...notification, fields }, attempt, matchedFaults.applied);

    return new Promise((resolve) => {
      void this.#deliver(delivery, matchedFaults, () => resolve(delivery)).then((state) => {
        delivery.state = state;
        const intervalMs = REDELIVERY_INTERVALS_MS[attempt - 1];
        // The interval starts at the due time, so that one advance of the clock can trigger several attempts.
        if (intervalMs && state !== 'acknowledged' && state !== 'undeliverable') {
          void this.#scheduleAttempt(notification, attempt + 1, dueAt + intervalMs);
        }
        resolve(delivery);
      });
    });
  }

  async #deliver(
    delivery: Delivery,
    { failure, pause }: MatchedFaults,
    onPause: () => void,
  ): Promise<Delivery['state']> {
    const waitIfPaused = async (when: 'before' | 'after') => {
      const resumed = pause(when);
      if (!resumed) return;
      delivery.state = 'held';
      onPause();
      await resumed;
      delivery.state = 'sending';
    };
    await waitIfPaused('before');
    const { state, ...response } =
      failure?.kind === 'lose-request' ? ({ state: 'lost' } as const) : await this.#postDelivery(delivery);
    this.log.update(delivery, response);
    await waitIfPaused('after');
    return failure?.kind === 'lose-reply' && state !== 'undeliverable' ? 'lost' : state;
  }

  #recordDelivery(notification: AddressedNotification, attempt: number, faults: Delivery['faults']): Delivery {
    const at = formatIsoTime(this.#clock.now());
    return this.log.add((id) => ({ id, at, attempt, ...notification, state: 'sending', faults }));
  }

  #postDelivery({ url, fields }: Delivery): Promise<PostResult> {
    return this.#limitConnections(() =>
      postForm(this.#network, url, fields, { signal: this.#closeSignal, timeoutMs: SIMULATOR_LIMITS.deliveryMs }),
    );
  }
}
