import { type Checks, withPurchase } from '../context.ts';

/** The premises of Basic and Advanced tasks: money moved, and the order became paid. */
export const premiseChecks: Checks = {
  'payment-settles': withPurchase(async (purchase) => {
    await purchase.approvePayment(await purchase.startPayment({ isImmediate: true }));
    await purchase.waitUntilPaid();
  }),

  // The naive integration with which an Advanced task starts passes the happy path, so here Alipay's first report of the
  // payment is lost.
  'payment-recovered': withPurchase(async (purchase) => {
    const { gateway, product } = purchase;
    await gateway.loseNotifications();
    if (!product.offerPath) await gateway.addFault({ kind: 'unknown', effect: true, method: product.method, times: 1 });
    await purchase.approvePayment(await purchase.startPayment({ isImmediate: true }));
    await purchase.waitUntilPaid();
  }),
};
