import assert from 'node:assert';
import { randomBytes } from 'node:crypto';
import type { Order, RefundRequest, Role } from './adapter.ts';
import type { ApplicationProcess } from './application-process.ts';
import { CheckFailedError, expect, expectEqual, formatValue } from './expect.ts';
import { GatewayControls } from './gateway.ts';
import { describeResponse, expectSuccess, type HttpResponse } from './http.ts';
import { formatYuan, sumFen } from './money.ts';
import type { PaymentAttempt, PaymentOptions, Product } from './products.ts';
import { raceAtGateway } from './race.ts';
import type { ApiMethod, FaultRule } from './simulator-types.ts';
import { waitUntil } from './wait.ts';

export const CLOSING_METHODS: ApiMethod[] = ['alipay.trade.cancel', 'alipay.trade.close'];

/** Returns a refund request with a new id. */
export const createRefundRequest = <Amount>(amountFen: Amount) => ({
  requestId: randomBytes(16).toString('hex'),
  amountFen,
});

/**
 * One order, in the application and at Alipay. Its assertions are about money and goods, and never depend on an exact
 * status code or on the label of a payment's state.
 */
export class Purchase<AppOrder extends Order = Order> {
  readonly fen: number;
  readonly order: AppOrder;
  readonly product: Product;
  readonly process: ApplicationProcess;
  readonly gateway: GatewayControls;
  /** The results of `requestPayment`, oldest first. */
  readonly attempts: PaymentAttempt[] = [];

  constructor(options: { fen: number; order: AppOrder; product: Product; process: ApplicationProcess }) {
    this.fen = options.fen;
    this.order = options.order;
    this.product = options.product;
    this.process = options.process;
    this.gateway = new GatewayControls(options.process.simulatorUrl, options.fen);
  }

  /** Requests a payment, and accepts any response. */
  async requestPayment(options: PaymentOptions = {}): Promise<PaymentAttempt> {
    const attempt = await this.product.requestPayment(this.order, this.gateway, options);
    this.attempts.push(attempt);
    return attempt;
  }

  /** Requests a payment, and expects that the buyer can make it. */
  async startPayment(options: PaymentOptions = {}): Promise<PaymentAttempt> {
    const attempt = await this.requestPayment(options);
    const describeFailure = (reason: string) => `${reason}. ${describeResponse(attempt.response)}`;
    if (this.product.offerPath && !attempt.offer) {
      throw new CheckFailedError(describeFailure('The buyer received nothing to pay with'));
    }
    if (options.isUnopened || (await this.gateway.listTrades()).length > 0) return attempt;
    const call = await this.gateway.getLastCall();
    const callSummary = call && [call.method, call.total_amount, call.code, call.sub_code].filter(Boolean).join(' ');
    throw new CheckFailedError(
      describeFailure(
        `Alipay has no trade of ¥${formatYuan(this.fen)}, and its last call was ${formatValue(callSummary)}`,
      ),
    );
  }

  /** Starts `startRival` while a payment request is paused at Alipay, or at the same time if it makes no call. */
  racePaymentRequest<T>(startRival: () => Promise<T>): Promise<[PaymentAttempt, T]> {
    if (this.product.isSignedOrder) return Promise.all([this.requestPayment(), startRival()]);
    return raceAtGateway(this, this.product.method, () => this.requestPayment(), startRival);
  }

  /** Makes the buyer pay, and expects that Alipay accepts the payment. */
  async approvePayment(attempt: PaymentAttempt): Promise<void> {
    expect(await attempt.approve(), 'The buyer could not pay: Alipay has no open trade for the offer');
  }

  /** Makes the buyer pay, and waits until the order is settled. */
  async completePayment(attempt: PaymentAttempt): Promise<void> {
    await this.approvePayment(attempt);
    await this.waitUntilSettled();
  }

  /** Runs the happy path from the request to the settled order. */
  async pay(): Promise<void> {
    await this.completePayment(await this.startPayment({ isImmediate: true }));
  }

  /** Pays by the other method as soon as the application permits it. */
  async payByOtherMethod(): Promise<void> {
    await waitUntil(async () => expectSuccess('Paying by another method', await this.order.payByOtherMethod()));
    await this.expectBalanced();
  }

  /** Cancels the payment, or the whole order if the application has no request for only the payment. */
  cancelPaymentOrOrder(): Promise<HttpResponse> {
    return this.order.cancelPayment?.() ?? this.order.cancelOrder();
  }

  cancelPayment(role?: Role): Promise<HttpResponse> {
    assert(this.order.cancelPayment, 'The adapter has no cancelPayment');
    return this.order.cancelPayment(role);
  }

  /** Returns a refund request for `fraction` of the total, or for all of it if the order has only full refunds. */
  createPartialRefund(fraction: number) {
    return createRefundRequest(this.order.hasOnlyFullRefunds ? this.fen : Math.ceil(fraction * this.fen));
  }

  /** Sends `request` once, and accepts any response. */
  requestRefund(request: RefundRequest, role?: Role): Promise<HttpResponse> {
    assert(this.order.refund, 'The adapter has no refund');
    return this.order.refund(request, role);
  }

  /** Repeats `request`, as a caller does while its outcome is unknown, until `totalFen` have been refunded in all. */
  completeRefund(request: RefundRequest & { amountFen: number }, totalFen = request.amountFen): Promise<void> {
    return waitUntil(async () => {
      expectSuccess('Refunding', await this.requestRefund(request));
      await this.expectRefunded(totalFen);
    });
  }

  async isPaid(): Promise<boolean> {
    return (await this.order.getStatus()) === 'paid';
  }

  /** Whether the buyer can pay a trade that exists at Alipay. */
  async hasOpenTrade(): Promise<boolean> {
    const trades = await this.gateway.listTrades();
    return trades.some(({ trade_status }) => trade_status === 'WAIT_BUYER_PAY' || trade_status === 'PRECREATED');
  }

  /** Waits until the order is paid, and expects that Alipay holds exactly its total. */
  async waitUntilPaid(): Promise<void> {
    await waitUntil(async () => expect(await this.isPaid(), 'The buyer has paid, but the order stays unpaid'));
    expectEqual('Fen received at Alipay', (await this.gateway.getLedger()).net_fen, this.fen);
  }

  /** Waits until the order is paid, and also expects that the payment is recorded and the order fulfilled once. */
  async waitUntilSettled(): Promise<void> {
    await this.waitUntilPaid();
    await this.expectBalanced();
  }

  /** Waits until the application has closed the order's trades at Alipay, and expects that the order is unpaid. */
  async waitUntilClosed(): Promise<void> {
    await waitUntil(async () => {
      await this.order.getStatus();
      expect(!(await this.hasOpenTrade()), 'The payment was cancelled, but the buyer can still pay its trade');
    });
    await this.expectUnpaid('After the trade was closed');
  }

  /**
   * Applies `rule` to the application's queries until it has handled a response, and expects that the order is still
   * unpaid. It reads the order meanwhile, because an application may query Alipay only when the order is read.
   */
  async waitForQueries(situation: string, rule: FaultRule = { kind: 'delay', ms: 0 }): Promise<void> {
    const fault = await this.gateway.addFault({ ...rule, method: 'alipay.trade.query' });
    await waitUntil(async () => {
      const { applied } = await fault.getState();
      // An SDK may send a call twice, so only the third shows that the application has handled the first.
      if (applied >= 3 || (await this.isPaid())) return;
      throw new CheckFailedError(
        `${situation}: the application stopped querying the pending payment after ${applied} calls`,
      );
    });
    await this.expectUnpaid(situation);
    await fault.remove();
  }

  /**
   * Waits until `assertion` holds while a gateway call is paused. It reads the order meanwhile, which prompts an
   * application that does not poll, but does not wait for a read, which the paused call may block.
   */
  waitWhileReading(assertion: () => Promise<void>, maxAttemptCount?: number): Promise<void> {
    let isReading = false;
    return waitUntil(() => {
      if (!isReading) void Promise.allSettled([this.order.getStatus()]).then(() => (isReading = false));
      isReading = true;
      return assertion();
    }, maxAttemptCount);
  }

  /** Runs `callback`, and expects that it causes no call of `method`. */
  async expectNoCall(situation: string, method: ApiMethod, callback: () => Promise<unknown>): Promise<void> {
    const previousCalls = await this.gateway.listCalls(method);
    await callback();
    const calls = await this.gateway.listCalls(method);
    expectEqual(`${situation}: calls of ${method}`, calls.length - previousCalls.length, 0);
  }

  async expectUnpaid(situation: string): Promise<void> {
    const { status, alipayFen, fulfilmentCount } = await this.order.getAccountingState();
    const actual = { isPaid: status === 'paid', alipayFen, fulfilmentCount };
    expectEqual(situation, actual, { isPaid: false, alipayFen: 0, fulfilmentCount: 0 });
  }

  /** Expects that Alipay has returned `fen` in all, and that the application has recorded that. */
  async expectRefunded(fen: number): Promise<void> {
    expectEqual('Fen refunded at Alipay', (await this.gateway.getLedger()).refunded_fen, fen);
    await this.expectBalanced();
  }

  /** Expects that the application's records equal Alipay's ledger, and that the order was paid and fulfilled at most once. */
  async expectBalanced(): Promise<void> {
    const { status, alipayFen, otherFen, fulfilmentCount } = await this.order.getAccountingState();
    const { net_fen, entries } = await this.gateway.getLedger();
    const chargedFen = sumFen(entries, ({ kind, fen }) => (kind === 'refund' ? 0 : fen)) + otherFen;
    expectEqual("Fen from Alipay in the application's records", alipayFen, net_fen);
    expectEqual(`Fen charged for the ${status} order`, chargedFen, status === 'paid' ? this.fen : 0);
    expectEqual(`Fulfilments of the ${status} order`, fulfilmentCount, Number(status === 'paid'));
  }
}
