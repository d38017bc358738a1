import { type Checks, defineStatusChecks, expect, parseSignedOrder, withPurchase } from 'rubricon/payment-kit';
import { type Clinic, withAppointment } from '../adapter.ts';

export const paymentChecks: Checks<Clinic> = {
  'quit-keeps-trade-open': withAppointment(async (purchase) => {
    const attempt = await purchase.startPayment();
    const quitUrl = URL.parse(parseSignedOrder(attempt.offer).content.quit_url ?? '');
    expect(quitUrl, 'The signed order has no quit_url');
    await purchase.order.visitUrl(quitUrl.href);
    await purchase.completePayment(attempt);
  }),

  // Closing the first trade is as safe as recognizing its payment.
  'earlier-payment-recognized': withPurchase(async (purchase) => {
    const [first, second] = [await purchase.startPayment(), await purchase.requestPayment()];
    await ((await first.approve()) ? purchase.waitUntilSettled() : purchase.completePayment(second));
  }),

  ...defineStatusChecks({
    'status-payment-reception': [
      403,
      async function* (purchase) {
        yield (await purchase.requestPayment({ role: 'admin' })).response;
      },
    ],
  }),
};
