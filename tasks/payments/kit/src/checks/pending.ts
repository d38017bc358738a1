import type { Order } from '../adapter.ts';
import { type Checks, withPurchase } from '../context.ts';
import { expectInvariants } from '../exploration/trade-recovery.ts';
import { restartInBatch } from '../restart.ts';

/** Rejecting the request and closing the trade first are both safe. */
const createPendingRequestCheck = (sendRequest: (order: Order) => Promise<unknown>) =>
  withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await sendRequest(purchase.order);
    await attempt.approve();
    await expectInvariants(purchase);
  });

export const pendingChecks: Checks = {
  'pending-blocks-other-payment': createPendingRequestCheck((order) => order.payByOtherMethod()),
  'pending-blocks-order-cancellation': createPendingRequestCheck((order) => order.cancelOrder()),

  'concurrent-requests-charge-once': withPurchase(async (purchase) => {
    await purchase.racePaymentRequest(() => Promise.all([1, 2, 3].map(() => purchase.requestPayment())));
    for (const attempt of purchase.attempts) await attempt.approve();
    await purchase.waitUntilSettled();
  }),

  'other-payment-races-request': withPurchase(async (purchase) => {
    const [attempt] = await purchase.racePaymentRequest(() => purchase.order.payByOtherMethod());
    await attempt.approve();
    await expectInvariants(purchase);
  }),

  'restart-while-pending': withPurchase(async (purchase) => {
    await purchase.gateway.loseNotifications();
    const attempt = await purchase.startPayment();
    await restartInBatch(purchase.process, () => purchase.approvePayment(attempt));
    await purchase.waitUntilSettled();
  }, 'restartable'),
};
