import { type Checks, withPaidPurchase, withPurchase } from '../context.ts';
import { expect, expectEqual, formatValue } from '../expect.ts';
import { expectSuccess, isSuccess } from '../http.ts';
import type { PaymentOptions } from '../products.ts';
import type { Purchase } from '../purchase.ts';

/** Expects that a payment request neither reaches Alipay nor gives the buyer anything to pay with. */
export function expectPaymentRejected(situation: string, purchase: Purchase, options: PaymentOptions = {}) {
  return purchase.expectNoCall(situation, purchase.product.method, async () => {
    const { offer } = await purchase.requestPayment({ isImmediate: true, ...options });
    expectEqual(`${situation}: what the buyer can pay with`, offer, undefined);
  });
}

export const paymentChecks: Checks = {
  'payment-recorded': withPaidPurchase(async ({ gateway, order }) => {
    const tradeNumbers = (await gateway.getLedger()).entries.map((entry) => entry.trade_no);
    expectEqual('The references of the Alipay payments', (await order.getAccountingState()).references, tradeNumbers);
  }),

  'fulfilled-once': withPaidPurchase(async (purchase) => {
    await purchase.order.fetchViews();
    await purchase.expectBalanced();
  }),

  'trade-names-order': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment({ isImmediate: true });
    const { orderNumber } = purchase.order;
    for (const { subject } of await purchase.gateway.listTrades()) {
      expect(subject.includes(orderNumber), `The trade's subject ${formatValue(subject)} lacks ${orderNumber}`);
    }
    await attempt.approve();
  }),

  'amount-comes-from-order': withPurchase(async (purchase) => {
    const extraFields = { amountFen: 1, totalFen: 1, amount: '0.01', totalAmount: '0.01', total_amount: '0.01' };
    const attempt = await purchase.requestPayment({ isImmediate: true, extraFields });
    // Rejecting unknown fields is as correct as ignoring them.
    if (!isSuccess(attempt.response)) return purchase.pay();
    const trades = await purchase.gateway.listTrades();
    expect(trades.length > 0, "With an amount in the request, Alipay has no trade for the order's total");
    await purchase.completePayment(attempt);
  }),

  'waiting-is-not-paid': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.order.fetchViews();
    await purchase.expectUnpaid('While the buyer has not paid');
    await purchase.completePayment(attempt);
  }),

  'orders-are-independent': withPurchase(async (first, context) => {
    const second = await context.createPurchase();
    const [firstAttempt, secondAttempt] = [await first.startPayment(), await second.startPayment()];
    await first.completePayment(firstAttempt);
    await second.expectUnpaid('After another order was paid');
    await second.completePayment(secondAttempt);
  }),

  'payment-needs-sign-in': withPurchase(async (purchase) => {
    await expectPaymentRejected('Without signing in', purchase, { role: 'anonymous' });
    await purchase.pay();
  }),

  'finished-order-rejected': withPurchase(async (paid, context) => {
    const [paidByOtherMethod, cancelled] = await Promise.all([context.createPurchase(), context.createPurchase()]);
    await paid.pay();
    await expectPaymentRejected('For an order that was paid with Alipay', paid);
    await paidByOtherMethod.payByOtherMethod();
    await expectPaymentRejected('For an order that was paid by another method', paidByOtherMethod);
    expectSuccess('Cancelling an order', await cancelled.order.cancelOrder());
    await expectPaymentRejected('For a cancelled order', cancelled);
  }),
};
