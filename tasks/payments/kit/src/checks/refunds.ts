import type { RefundRequest, Role } from '../adapter.ts';
import { type Checks, withPaidPurchase, withPurchase } from '../context.ts';
import type { HttpResponse } from '../http.ts';
import { createRefundRequest, type Purchase } from '../purchase.ts';
import { allowTimeFor, waitUntilHeld } from '../race.ts';
import { restartInBatch } from '../restart.ts';
import type { FaultRule } from '../simulator-types.ts';

const method = 'alipay.trade.refund';

const REJECTION: FaultRule = { kind: 'refuse', method, sub_code: 'ACQ.ACCESS_FORBIDDEN' };
const LOST_RESPONSE: FaultRule = { kind: 'lose-reply', method, times: 1 };
const LOST_QUERY: FaultRule = { kind: 'lose-request', method: 'alipay.trade.fastpay.refund.query' };

export const INVALID_REFUND_AMOUNTS = [0, -100, 10.5, 'all'];

/** Returns a request for more than half of the total, which cannot be refunded twice. */
export const createLargeRefund = (purchase: Purchase) => purchase.createPartialRefund(0.6);
/** Returns a request for less than half of the total, which Alipay would refund twice. */
const createSmallRefund = (purchase: Purchase) => purchase.createPartialRefund(0.3);

const expectRefundNotSent = (situation: string, purchase: Purchase, request: RefundRequest, role?: Role) =>
  purchase.expectNoCall(situation, method, () => purchase.requestRefund(request, role));

/** Sends `request` once while `rules` apply, of which the first that matches a call is used. */
async function requestRefundWithFaults(purchase: Purchase, request: RefundRequest, ...rules: FaultRule[]) {
  await using faults = new AsyncDisposableStack();
  for (const rule of rules)
    faults.adopt(await purchase.gateway.addFault(rule), async (fault) => void (await fault.remove()));
  return await purchase.requestRefund(request);
}

/** Acts as an admin who has received `response`: status 502 leads to a new refund, and any other to a repetition. */
function finishRefund(purchase: Purchase, request: RefundRequest & { amountFen: number }, response: HttpResponse) {
  return purchase.completeRefund(response.status === 502 ? createRefundRequest(request.amountFen) : request);
}

export const refundChecks: Checks = {
  'refund-in-full': withPaidPurchase((purchase) => purchase.completeRefund(createRefundRequest(purchase.fen))),

  'refund-in-parts': withPaidPurchase(async (purchase) => {
    for (const count of [1, 2]) {
      const request = createSmallRefund(purchase);
      await purchase.completeRefund(request, count * request.amountFen);
    }
    await purchase.requestRefund(createRefundRequest(10.5));
    await purchase.expectBalanced();
  }),

  'refund-within-total': withPaidPurchase(async (purchase) => {
    const request = createLargeRefund(purchase);
    const remainingFen = purchase.fen - request.amountFen;
    await expectRefundNotSent('For more than the total', purchase, createRefundRequest(purchase.fen + 1));
    await purchase.completeRefund(request);
    await expectRefundNotSent('For more than remains', purchase, createRefundRequest(remainingFen + 1));
    await purchase.completeRefund(createRefundRequest(remainingFen), purchase.fen);
  }),

  'refund-amount-validated': withPaidPurchase(async (purchase) => {
    for (const amount of INVALID_REFUND_AMOUNTS) {
      await expectRefundNotSent(`For a refund of ${amount} fen`, purchase, createRefundRequest(amount));
    }
    await purchase.completeRefund(createRefundRequest(1));
  }),

  'refund-needs-admin': withPaidPurchase(async (purchase) => {
    const request = createRefundRequest(purchase.fen);
    await expectRefundNotSent('Without signing in', purchase, request, 'anonymous');
    await expectRefundNotSent('Without the right to refund', purchase, request, 'user');
    await purchase.completeRefund(request);
  }),

  'refund-needs-payment': withPurchase(async (pending, context) => {
    const paidByOtherMethod = await context.createPurchase();
    await paidByOtherMethod.payByOtherMethod();
    await paidByOtherMethod.requestRefund(createRefundRequest(paidByOtherMethod.fen));
    await paidByOtherMethod.expectBalanced();
    const attempt = await pending.startPayment();
    await expectRefundNotSent('For an unpaid order', pending, createRefundRequest(pending.fen));
    await pending.completePayment(attempt);
    await pending.completeRefund(createRefundRequest(pending.fen));
  }),

  'repeated-refund-paid-once': withPaidPurchase(async (purchase) => {
    const request = createSmallRefund(purchase);
    await requestRefundWithFaults(purchase, request, { kind: 'unknown', effect: true, method }, LOST_QUERY);
    await purchase.requestRefund({ ...request, amountFen: 1 });
    await purchase.completeRefund(request);
    await purchase.requestRefund(request);
    await purchase.requestRefund({ ...request, amountFen: 1 });
    await purchase.expectRefunded(request.amountFen);
  }),

  // Each copy arrives while the previous one is in transit, and the first copy has no effect.
  'concurrent-repeats-refund-once': withPaidPurchase(async (purchase) => {
    const { gateway, process } = purchase;
    const request = createSmallRefund(purchase);
    await gateway.addFault({ kind: 'unknown', effect: false, method, times: 1 });
    const firstHold = await gateway.addFault({ kind: 'hold', method, times: 1 });
    const firstCopy = purchase.requestRefund(request);
    await waitUntilHeld(firstHold);
    const laterHold = await gateway.addFault({ kind: 'hold', method });
    const secondCopy = purchase.requestRefund(request);
    await allowTimeFor(process, secondCopy);
    await firstHold.remove();
    await allowTimeFor(process, firstCopy);
    const thirdCopy = purchase.requestRefund(request);
    await allowTimeFor(process, thirdCopy);
    await laterHold.remove();
    await Promise.all([firstCopy, secondCopy, thirdCopy]);
    await purchase.completeRefund(request);
  }),

  'unconfirmed-refund-is-reserved': withPaidPurchase(async (purchase) => {
    const request = createLargeRefund(purchase);
    await requestRefundWithFaults(purchase, request, { kind: 'unknown', effect: false, method });
    await expectRefundNotSent('While an unconfirmed refund leaves too little', purchase, createLargeRefund(purchase));
    await purchase.completeRefund(request);
  }),

  // An SDK may repeat a call whose connection broke, so the application can see only the rejection of the repetition.
  'lost-refund-response-recovered': async (context) => {
    for (const laterFaults of [[], [REJECTION, LOST_QUERY]]) {
      const purchase = await context.createPurchase();
      const request = createSmallRefund(purchase);
      await purchase.pay();
      const response = await requestRefundWithFaults(purchase, request, LOST_RESPONSE, ...laterFaults);
      await finishRefund(purchase, request, response);
    }
  },

  'late-refund-paid-once': withPaidPurchase(async (purchase) => {
    const request = createSmallRefund(purchase);
    const lateEffect = await purchase.gateway.addFault({ kind: 'unknown', effect: 'late', method, times: 1 });
    const rejection = await purchase.gateway.addFault(REJECTION);
    await purchase.requestRefund(request);
    const response = await purchase.requestRefund(request);
    await Promise.all([rejection.remove(), lateEffect.remove()]);
    await finishRefund(purchase, request, response);
  }),

  'unconfirmed-refund-not-recorded': withPaidPurchase(async (purchase) => {
    const request = createLargeRefund(purchase);
    const fields = { fund_change: 'N' };
    const fault = await purchase.gateway.addFault({ kind: 'tamper', method, effect: false, fields });
    await purchase.requestRefund(request);
    await purchase.expectRefunded(0);
    await fault.remove();
    await purchase.completeRefund(request);
  }),

  'rejected-refund-frees-amount': withPaidPurchase(async (purchase) => {
    const fault = await purchase.gateway.addFault({
      kind: 'refuse',
      method,
      sub_code: 'ACQ.SELLER_BALANCE_NOT_ENOUGH',
    });
    await purchase.requestRefund(createRefundRequest(purchase.fen));
    await purchase.expectRefunded(0);
    await fault.remove();
    await purchase.completeRefund(createRefundRequest(purchase.fen));
  }),

  'restart-during-refund': withPaidPurchase(async (purchase) => {
    const request = createSmallRefund(purchase);
    const hold = await purchase.gateway.addFault({ kind: 'hold', method, when: 'after' });
    void purchase.requestRefund(request);
    await waitUntilHeld(hold);
    await restartInBatch(purchase.process, hold.remove);
    await purchase.completeRefund(request);
  }, 'restartable'),
};
