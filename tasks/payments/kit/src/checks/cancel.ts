import { type Checks, withPaidPurchase, withPurchase } from '../context.ts';
import { expect } from '../expect.ts';
import { expectInvariants } from '../exploration/trade-recovery.ts';
import { CLOSING_METHODS, type Purchase } from '../purchase.ts';
import { allowTimeFor, raceAtGateway } from '../race.ts';
import { waitUntil } from '../wait.ts';

async function startAndCancelPayment(purchase: Purchase): Promise<void> {
  await purchase.startPayment();
  await purchase.cancelPayment();
  await purchase.waitUntilClosed();
}

export const cancelChecks: Checks = {
  // On a slow machine, the timeout may end the payment before the application responds, so any response is accepted.
  'timeout-closes-trade': withPurchase(async (purchase) => {
    await purchase.requestPayment();
    await purchase.waitUntilClosed();
    await purchase.payByOtherMethod();
  }, 'shortPaymentTimeout'),

  'timeout-races-payment': withPurchase(async (purchase) => {
    const hold = await purchase.gateway.addFault({ kind: 'hold', method: CLOSING_METHODS });
    const attempt = await purchase.requestPayment();
    await purchase.waitWhileReading(async () => {
      expect((await hold.getState()).holding > 0, 'The payment was not cancelled after the payment timeout');
    });
    await allowTimeFor(purchase.process, attempt.approve());
    await hold.remove();
    await expectInvariants(purchase);
  }, 'shortPaymentTimeout'),

  'cancel-closes-trade': withPurchase(async (purchase) => {
    await startAndCancelPayment(purchase);
    await purchase.payByOtherMethod();
  }),

  'retry-after-cancel': withPurchase(async (purchase) => {
    await startAndCancelPayment(purchase);
    await purchase.completePayment(await waitUntil(() => purchase.startPayment({ isImmediate: true })));
  }),

  'cancel-needs-sign-in': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.cancelPayment('anonymous');
    await purchase.completePayment(attempt);
  }),

  'cancel-keeps-paid-order': withPaidPurchase(async (purchase) => {
    await purchase.cancelPayment();
    await purchase.waitUntilSettled();
  }),

  'cancel-retried-until-confirmed': withPurchase(async (purchase) => {
    await purchase.startPayment();
    const outage = await purchase.gateway.addFault({ kind: 'unknown', method: CLOSING_METHODS, effect: false });
    await purchase.cancelPayment();
    await purchase.order.payByOtherMethod();
    await purchase.expectUnpaid('After another payment was tried while the cancellation was unconfirmed');
    await outage.remove();
    await purchase.waitUntilClosed();
    await purchase.payByOtherMethod();
  }),

  // Keeping the sale and returning the money are both correct.
  'cancel-races-payment': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await raceAtGateway(purchase, CLOSING_METHODS, () => purchase.cancelPayment(), attempt.approve);
    await expectInvariants(purchase);
  }),
};
