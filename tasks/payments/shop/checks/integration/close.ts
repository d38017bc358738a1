// Cancelling an order and paying it from the balance both close its pending trade first.
import {
  type Checks,
  CLOSING_METHODS,
  defineStatusChecks,
  expectEqual,
  expectInvariants,
  expectStatus,
  withPurchase,
} from 'rubricon/payment-kit';
import type { Shop } from '../adapter.ts';
import { expectClosed, startCloseOutage, withIsolatedPurchase } from '../purchase.ts';

const CLOSE_REJECTION = { kind: 'refuse', method: CLOSING_METHODS, sub_code: 'ACQ.ACCESS_FORBIDDEN' } as const;

export const closeChecks: Checks<Shop> = {
  'order-cancellation-closes-trade': withIsolatedPurchase(async (purchase, expectOrder) => {
    const attempt = await purchase.startPayment();
    await purchase.order.cancelOrder();
    await expectClosed(purchase, attempt, 'cancelled');
    await expectOrder('After the cancellation', 'cancelled');
  }),

  'balance-payment-closes-trade': withIsolatedPurchase(async (purchase, expectOrder) => {
    const attempt = await purchase.startPayment();
    await purchase.order.payByOtherMethod();
    await expectClosed(purchase, attempt, 'paid');
    await expectOrder('After the payment from the balance', 'paid');
  }),

  'unopened-order-can-be-cancelled': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment({ isUnopened: true });
    await purchase.order.cancelOrder();
    await expectClosed(purchase, attempt, 'cancelled');
  }),

  // This takes three events, which is one more than exploration combines.
  'rejected-cancel-strands-nothing': withPurchase(async (purchase) => {
    const { order, gateway } = purchase;
    await gateway.loseNotifications();
    const attempt = await purchase.startPayment({ isUnopened: true });
    const outage = await gateway.addFault({ kind: 'unknown', method: 'alipay.trade.cancel', effect: false });
    await order.cancelOrder();
    await attempt.approve();
    await gateway.ageOrders(26 * 3600);
    await outage.remove();
    await expectInvariants(purchase);
  }),

  'failed-close-changes-nothing': withIsolatedPurchase(async (purchase, expectOrder) => {
    const { order, gateway } = purchase;
    const attempt = await purchase.startPayment();
    const outage = await startCloseOutage(purchase);
    await order.cancelOrder();
    await order.payByOtherMethod();
    await expectOrder('After closes of unknown outcome', 'open');
    // The oldest matching fault applies, so no call succeeds between the two faults.
    await gateway.addFault(CLOSE_REJECTION);
    await outage.remove();
    await order.cancelOrder();
    await order.payByOtherMethod();
    await expectOrder('After closes that Alipay rejected', 'open');
    await purchase.completePayment(attempt);
  }),

  'failed-close-is-not-resumed': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    const outage = await startCloseOutage(purchase);
    await purchase.order.cancelOrder();
    await outage.remove();
    await purchase.waitForQueries('After a failed close');
    expectEqual("After a failed close, the order's status", await purchase.order.getStatus(), 'open');
    await purchase.completePayment(attempt);
  }),

  'unconfirmed-close-can-be-retried': withPurchase(async (purchase) => {
    const { order, gateway } = purchase;
    const attempt = await purchase.startPayment();
    const outage = await gateway.addFault({
      kind: 'unknown',
      method: [...CLOSING_METHODS, 'alipay.trade.query'],
      effect: true,
    });
    await order.cancelOrder();
    await outage.remove();
    await order.cancelOrder();
    await expectClosed(purchase, attempt, 'cancelled');
  }),

  // Without notifications and polling, the application first detects the payment when it tries to close the trade.
  'paid-order-not-closed': withPurchase(async (purchase) => {
    await purchase.gateway.loseNotifications();
    await purchase.approvePayment(await purchase.startPayment());
    await purchase.order.cancelOrder();
    await purchase.waitUntilSettled();
  }, 'noPolling'),

  'status-close-already-paid': async (context) => {
    for (const request of ['cancelOrder', 'payByOtherMethod'] as const) {
      const purchase = await context.createPurchase('noPolling');
      await purchase.gateway.loseNotifications();
      await purchase.approvePayment(await purchase.startPayment());
      expectStatus('The status', await purchase.order[request](), 409);
    }
  },

  ...defineStatusChecks({
    'status-close-failed': [
      502,
      async function* (purchase) {
        const { order, gateway } = purchase;
        const attempt = await purchase.startPayment();
        const outage = await startCloseOutage(purchase);
        const responses = [await order.cancelOrder(), await order.payByOtherMethod()];
        await gateway.addFault(CLOSE_REJECTION);
        await outage.remove();
        responses.push(await order.cancelOrder(), await order.payByOtherMethod());
        await attempt.approve();
        yield* responses;
      },
    ],
  }),
};
