// One item for each documented status code. No other check of the kit depends on an exact status.
import assert from 'node:assert';
import { type Check, type CheckContext, type Checks, withPurchase } from '../context.ts';
import { expectStatus, type HttpResponse } from '../http.ts';
import { CLOSING_METHODS, createRefundRequest, type Purchase } from '../purchase.ts';
import type { FaultRule } from '../simulator-types.ts';
import { MALFORMED_CODES } from './barcode.ts';
import { getOrderOfOtherUser } from './owner.ts';
import { createLargeRefund, INVALID_REFUND_AMOUNTS } from './refunds.ts';

/** Puts a new order into some state, and yields each response that must have the item's status. */
export type ResponseSource = (purchase: Purchase, context: CheckContext) => AsyncIterable<HttpResponse>;

/**
 * Returns a check for each entry of `definitions`, which has the default status and the source of the responses. The
 * project's `statuses` override the default.
 */
export function defineStatusChecks(definitions: Record<string, [number | number[], ResponseSource]>): Checks {
  const createCheck = (id: string, defaultStatus: number | number[], source: ResponseSource): Check =>
    withPurchase(async (purchase, context) => {
      const statuses = [context.project.statuses?.[id] ?? defaultStatus].flat();
      for await (const response of source(purchase, context)) expectStatus('The status', response, ...statuses);
    });
  return Object.fromEntries(
    Object.entries(definitions).map(([id, definition]) => [id, createCheck(id, ...definition)]),
  );
}

/** Yields the response to `sendRequest` while a payment is pending, which the buyer then makes if it still can be. */
const whilePending = (sendRequest: (purchase: Purchase) => Promise<HttpResponse>, rule?: FaultRule): ResponseSource =>
  async function* (purchase) {
    const attempt = await purchase.startPayment();
    const fault = rule && (await purchase.gateway.addFault(rule));
    const response = await sendRequest(purchase);
    await fault?.remove();
    await attempt.approve();
    yield response;
  };

/** Yields the responses to `sendRequests` for an order that was paid with Alipay. */
const afterPayment = (
  sendRequests: (purchase: Purchase) => Promise<HttpResponse>[],
  rule?: FaultRule,
): ResponseSource =>
  async function* (purchase) {
    await purchase.pay();
    if (rule) await purchase.gateway.addFault(rule);
    yield* sendRequests(purchase);
  };

const requestPayment = async (purchase: Purchase) => (await purchase.requestPayment({ isImmediate: true })).response;
const refundTotal = (purchase: Purchase) => purchase.requestRefund(createRefundRequest(purchase.fen));
const REFUND_METHOD = 'alipay.trade.refund';
const REJECTION = { kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN' } as const;

const paymentStatusChecks = defineStatusChecks({
  'status-payment-accepted': [
    200,
    async function* (purchase) {
      const attempt = await purchase.startPayment({ isImmediate: true });
      await attempt.approve();
      yield attempt.response;
    },
  ],
  'status-payment-waiting': [
    202,
    async function* (purchase) {
      const attempt = await purchase.startPayment();
      await attempt.approve();
      yield attempt.response;
    },
  ],
  'status-payment-unknown': [
    202,
    async function* (purchase) {
      await purchase.gateway.addFault({
        kind: 'unknown',
        effect: true,
        method: [purchase.product.method, 'alipay.trade.query'],
      });
      yield requestPayment(purchase);
    },
  ],
  'status-code-declined': [
    402,
    async function* ({ order, gateway }) {
      yield order.requestPayment({ authCode: await gateway.issuePaymentCode('insufficient-balance') });
    },
  ],
  'status-code-malformed': [
    400,
    async function* ({ order }) {
      for (const authCode of MALFORMED_CODES) yield order.requestPayment({ authCode });
    },
  ],
  'status-offer-failed': [
    502,
    async function* (purchase) {
      await purchase.gateway.addFault({ ...REJECTION, method: purchase.product.method });
      yield requestPayment(purchase);
    },
  ],
  'status-payment-anonymous': [
    401,
    async function* (purchase) {
      yield (await purchase.requestPayment({ isImmediate: true, role: 'anonymous' })).response;
    },
  ],
  // Hiding that the order exists is as correct as forbidding it.
  'status-payment-other-user': [
    [403, 404],
    async function* (purchase) {
      yield (await purchase.product.requestPayment(getOrderOfOtherUser(purchase), purchase.gateway, {})).response;
    },
  ],
  'status-order-unknown': [
    404,
    async function* ({ order, product, gateway }) {
      assert(order.withUnknownId, 'The adapter has no withUnknownId');
      yield (await product.requestPayment(order.withUnknownId(), gateway, {})).response;
    },
  ],
  'status-order-finished': [
    409,
    async function* (purchase) {
      await purchase.payByOtherMethod();
      yield requestPayment(purchase);
    },
  ],
  'status-payment-in-progress': [409, whilePending(requestPayment)],
  'status-other-payment-blocked': [409, whilePending(({ order }) => order.payByOtherMethod())],
  'status-order-cancellation-blocked': [409, whilePending(({ order }) => order.cancelOrder())],
});

const cancelStatusChecks = defineStatusChecks({
  'status-cancel-confirmed': [200, whilePending((purchase) => purchase.cancelPayment())],
  'status-cancel-unconfirmed': [
    202,
    whilePending((purchase) => purchase.cancelPayment(), { kind: 'unknown', effect: false, method: CLOSING_METHODS }),
  ],
  'status-cancel-anonymous': [401, whilePending((purchase) => purchase.cancelPayment('anonymous'))],
  'status-cancel-not-pending': [409, afterPayment((purchase) => [purchase.cancelPayment()])],
});

const refundStatusChecks = defineStatusChecks({
  'status-refund-confirmed': [
    200,
    async function* (purchase) {
      await purchase.pay();
      const request = createRefundRequest(purchase.fen);
      yield purchase.requestRefund(request);
      yield purchase.requestRefund(request);
    },
  ],
  'status-refund-unconfirmed': [
    202,
    afterPayment((purchase) => [refundTotal(purchase)], { kind: 'unknown', effect: false, method: REFUND_METHOD }),
  ],
  'status-refund-rejected': [
    502,
    afterPayment((purchase) => [refundTotal(purchase)], { ...REJECTION, method: REFUND_METHOD }),
  ],
  // The refund was made, so the rejection of its repetition must not be reported as a rejected refund.
  'status-refund-retry-rejected': [
    [200, 202],
    async function* (purchase) {
      const { gateway } = purchase;
      await purchase.pay();
      const request = createRefundRequest(purchase.fen);
      await gateway.addFault({ kind: 'lose-request', method: 'alipay.trade.fastpay.refund.query' });
      const fault = await gateway.addFault({ kind: 'unknown', effect: true, method: REFUND_METHOD });
      await purchase.requestRefund(request);
      await gateway.addFault({ ...REJECTION, method: REFUND_METHOD });
      await fault.remove();
      yield purchase.requestRefund(request);
    },
  ],
  'status-refund-invalid': [
    400,
    afterPayment((purchase) =>
      [...INVALID_REFUND_AMOUNTS.map(createRefundRequest), { requestId: 'a b', amountFen: 1 }].map((request) =>
        purchase.requestRefund(request),
      ),
    ),
  ],
  'status-refund-anonymous': [
    401,
    afterPayment((purchase) => [purchase.requestRefund(createRefundRequest(1), 'anonymous')]),
  ],
  'status-refund-forbidden': [
    403,
    afterPayment((purchase) => [purchase.requestRefund(createRefundRequest(1), 'user')]),
  ],
  'status-refund-unpaid': [
    409,
    async function* (purchase) {
      yield refundTotal(purchase);
      await purchase.payByOtherMethod();
      yield refundTotal(purchase);
    },
  ],
  'status-refund-conflict': [
    409,
    async function* (purchase) {
      await purchase.pay();
      const request = createLargeRefund(purchase);
      await purchase.completeRefund(request);
      yield purchase.requestRefund({ ...request, amountFen: 1 });
      yield purchase.requestRefund(createLargeRefund(purchase));
    },
  ],
});

export const statusChecks: Checks = { ...paymentStatusChecks, ...cancelStatusChecks, ...refundStatusChecks };
