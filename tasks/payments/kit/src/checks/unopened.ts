// Between the signing of an order and the buyer's opening it, Alipay reports that its trade does not exist.
import { type Checks, withPurchase } from '../context.ts';
import { expectInvariants } from '../exploration/trade-recovery.ts';

export const unopenedChecks: Checks = {
  'unopened-order-stays-payable': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment({ isUnopened: true });
    await purchase.waitForQueries('Before the buyer has opened the order');
    await purchase.completePayment(attempt);
  }),

  'unopened-order-cancelled': withPurchase(async (purchase) => {
    await purchase.startPayment({ isUnopened: true });
    await purchase.cancelPaymentOrOrder();
    await expectInvariants(purchase);
  }),
};
