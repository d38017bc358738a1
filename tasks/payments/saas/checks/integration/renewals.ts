// Renewals to which Alipay gives a definite response.
import { type Checks, expect, expectEqual, expectSuccess, formatValue, waitUntil } from 'rubricon/payment-kit';
import { type Heartbeat, isSigned } from '../adapter.ts';
import { advanceGatewayClock, createSignedCustomer, withSignedCustomer } from '../customer.ts';

export const renewalChecks: Checks<Heartbeat> = {
  // This check advances Alipay's clock, so it uses the instance on which no trade waits for its buyer.
  'one-charge-per-period': withSignedCustomer(async (customer) => {
    const { subscription, process } = customer;
    for (const periodCount of [1, 2, 3]) {
      await subscription.runBilling(subscription.getPeriodEnd(periodCount, -1));
      await customer.expectDeductionCount(`The day before period ${periodCount} ends`, periodCount - 1);
      await customer.completeRenewal(periodCount + 1);
      await advanceGatewayClock(process, subscription.details.periodDays);
      for (const lateDays of [0, 1]) await subscription.runBilling(subscription.getPeriodEnd(periodCount, lateDays));
      await customer.expectDeductionCount(`After repeated runs at the end of period ${periodCount}`, periodCount);
    }
  }, 'shortGatewayTimeout'),

  'renewal-charged': withSignedCustomer(async (customer, context) => {
    const otherCustomer = await createSignedCustomer(context);
    await customer.setPrice(context.createUniqueAmount(500, 2000));
    await customer.completeRenewal();
    await customer.subscription.runBilling();
    await customer.expectDeductionCount('After another run', 1);
    expectEqual("Deductions under the customer's agreement", (await customer.getAgreement()).deductions.length, 1);
    expectEqual("Deductions under another customer's agreement", (await otherCustomer.getAgreement()).deductions, []);
  }),

  'renewal-not-early': withSignedCustomer(async (customer) => {
    await customer.subscription.runBilling(customer.subscription.getPeriodEnd(1, -1));
    await customer.expectDeductionCount('The day before the renewal is due', 0);
  }),

  'renewal-recorded': withSignedCustomer(async (customer) => {
    await customer.completeRenewal();
    const [, invoice] = (await customer.subscription.getStatement()).invoices;
    const [trade] = (await customer.getAgreement()).deductions;
    expect(invoice && trade, 'The renewal has no invoice, or no deduction at Alipay');
    expectEqual("The renewal's paid_with", invoice.paid_with, 'alipay');
    expectEqual("The renewal's reference", invoice.reference, trade.trade_no);
    expect(trade.subject.includes(invoice.number), `The subject ${formatValue(trade.subject)} lacks ${invoice.number}`);
  }),

  'rejected-renewal-retried': withSignedCustomer(async (customer) => {
    await customer.runRejectedRenewal();
    await customer.expectPaidPeriods('After Alipay rejected the renewal', 1);
    await customer.completeRenewal();
  }),

  'run-charges-before-responding': withSignedCustomer(async (customer) => {
    const { subscription, gateway } = customer;
    await customer.runRejectedRenewal();
    expectEqual('The status after a rejected renewal', (await subscription.getStatement()).status, 'past_due');
    // The delay exposes a run that responds while its call is in transit.
    await gateway.addFault({ kind: 'delay', ms: 300, method: 'alipay.trade.pay' });
    await subscription.runBilling();
    expectEqual(
      'Deductions at Alipay when the next run responds',
      (await customer.getAgreement()).deductions.length,
      1,
    );
  }),

  'closed-renewal-retried': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await customer.respondToDeductions('quit');
    await customer.setDeductionBehaviour('pay');
    await customer.expectPaidPeriods('After the buyer declined the renewal', 1);
    await customer.completeRenewal();
  }),

  'agreed-limit-kept': withSignedCustomer(async (customer, context) => {
    const { subscription } = customer;
    // The new price has one more digit, so it is the lower one if prices are compared as text.
    const priceFen = context.createUniqueAmount(100_000, 101_000);
    await customer.setPrice(priceFen);
    await subscription.runBilling();
    await customer.expectDeductionCount('With a price over single_amount', 0);
    expect(isSigned(await subscription.getStatement()), 'A price over single_amount ended the agreement');
    await subscription.addCredit(priceFen);
    expectSuccess('Paying with credit', await subscription.payWithCredit());
    await customer.waitUntilPaid(2);
  }),

  'waiting-renewal-not-repeated': withSignedCustomer(async (customer) => {
    const { subscription } = customer;
    await customer.startWaitingRenewal();
    for (const lateDays of [0, 1]) await subscription.runBilling(subscription.getPeriodEnd(1, lateDays));
    await customer.expectDeductionCount('While a deduction waits for the buyer', 1);
    await customer.expectPaidPeriods('While a deduction waits for the buyer', 1);
    await customer.respondToDeductions('pay', 'lose');
    await customer.completeRenewal();
  }),

  'pending-renewal-blocks-credit': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await customer.subscription.payByOtherMethod();
    await customer.respondToDeductions('pay');
    await customer.completeRenewal();
  }),

  'failed-renewal-allows-credit': withSignedCustomer(async (customer) => {
    const { subscription } = customer;
    await subscription.addCredit(subscription.details.fen);
    await customer.startWaitingRenewal();
    await customer.respondToDeductions('quit');
    await waitUntil(async () => {
      await subscription.getStatement();
      expectSuccess('Paying with credit after the trade was closed', await subscription.payWithCredit());
    });
    await customer.completeRenewal();
    await customer.expectDeductionCount('After credit has paid the invoice', 1);
  }),

  'late-renewal-becomes-credit': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await customer.subscription.cancelOrder();
    await customer.respondToDeductions('pay', 'lose');
    await waitUntil(async () => {
      await customer.subscription.runBilling();
      await customer.expectBalanced('After a deduction was paid for a canceled subscription');
    });
  }),
};
