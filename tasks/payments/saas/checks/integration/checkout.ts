// The first payment, and the agreement that its order offers.
import {
  type Checks,
  expect,
  expectEqual,
  expectSuccess,
  formatYuan,
  isSuccess,
  waitUntil,
} from 'rubricon/payment-kit';
import type { Heartbeat, Subscription } from '../adapter.ts';
import { createCustomer, createSignedCustomer, TRADE_QUERY_METHOD, withCustomer } from '../customer.ts';

const CLOSING_REQUESTS = [
  (subscription: Subscription) => subscription.payByOtherMethod(),
  (subscription: Subscription) => subscription.cancelOrder(),
];

export const checkoutChecks: Checks<Heartbeat> = {
  // The premises replace the kit's. They run before any other check, so `withCustomer` advances Alipay's clock before
  // the kit's checks open trades that this would close.
  'payment-settles': withCustomer(async (customer) => {
    await customer.submitOrder(await customer.createOrderString());
    await customer.waitUntilPaid(1);
  }),

  'payment-recovered': withCustomer(async (customer) => {
    await customer.submitOrder(await customer.createOrderString(), { notification: 'lose' });
    await customer.waitUntilPaid(1);
  }),

  'agreement-matches-plan': withCustomer(async (customer) => {
    const { subscription } = customer;
    const amounts = { amount: '0.01', total_amount: '0.01', single_amount: '0.01', price: '0.01' };
    // Rejecting unknown fields is as correct as ignoring them.
    const { orderString } = await customer.requestOrder(amounts);
    await customer.submitOrder(orderString ?? (await customer.createOrderString()));
    expectEqual("The agreement's period_rule_params", (await customer.getAgreement()).period_rule, {
      period_type: 'DAY',
      period: subscription.details.periodDays,
      execute_time: subscription.getPeriodEnd(1),
      single_amount: formatYuan(subscription.details.fen),
    });
  }),

  'declined-agreement-grants-period': withCustomer(async (customer) => {
    await customer.submitOrder(await customer.createOrderString(), { sign_agreement: false });
    await customer.waitUntilPaid(1);
    await customer.subscription.runBilling();
    await customer.expectPaidPeriods('After a billing run without an agreement', 1);
  }),

  'past-due-order-rejected': withCustomer(async (customer) => {
    expectSuccess('Paying with credit', await customer.subscription.payByOtherMethod());
    await customer.subscription.runBilling();
    expectEqual('The order string for a past_due subscription', (await customer.requestOrder()).orderString, undefined);
  }),

  'repeated-orders-charge-once': withCustomer(async (customer) => {
    await Promise.all([1, 2, 3].map(() => customer.requestOrder()));
    await customer.submitOrder(await customer.createOrderString(), { action: 'quit' });
    await customer.requestOrder();
    await customer.submitAllOrders();
    await customer.waitUntilPaid(1);
  }),

  // No query may see the trade before its refund period has ended.
  'finished-trade-recovered': withCustomer(async (customer) => {
    const outage = await customer.gateway.addFault({ kind: 'unknown', effect: false, method: TRADE_QUERY_METHOD });
    await customer.submitOrder(await customer.createOrderString(), { notification: 'lose' });
    await customer.gateway.ageOrders(366 * 86_400);
    await outage.remove();
    await customer.waitUntilPaid(1);
  }),

  'expired-order-replaced': withCustomer(async (customer) => {
    await customer.submitOrder(await customer.createOrderString(), { action: 'quit' });
    await customer.gateway.ageOrders(20 * 86_400);
    await waitUntil(async () => {
      await customer.subscription.getStatement();
      await customer.submitOrder(await customer.createOrderString());
    });
    await customer.waitUntilPaid(1);
  }),

  'pending-charge-blocks-nothing-else': async (context) => {
    for (const sendRequest of CLOSING_REQUESTS) {
      const customer = await createCustomer(context);
      await customer.createOrderString();
      const response = await sendRequest(customer.subscription);
      await customer.submitAllOrders();
      expectSuccess('While an order is pending', response);
    }
    const customer = await createSignedCustomer(context);
    await customer.startWaitingRenewal();
    const response = await customer.subscription.cancelOrder();
    await customer.respondToDeductions('pay');
    expectSuccess('While a renewal is pending', response);
  },

  // The application may also close the order first, and then there is no payment.
  'late-payment-becomes-credit': async (context) => {
    for (const sendRequest of CLOSING_REQUESTS) {
      const customer = await createCustomer(context);
      await customer.createOrderString();
      const response = await sendRequest(customer.subscription);
      const before = await customer.subscription.getStatement();
      await customer.submitAllOrders();
      await customer.gateway.replayNotifications();
      await waitUntil(() => customer.expectBalanced('After a late payment and a repeated notification'));
      const after = await customer.subscription.getStatement();
      const isUnchanged = after.status === before.status && after.paid_until === before.paid_until;
      expect(isUnchanged || !isSuccess(response), "A late payment changed the subscription's status or paid_until");
    }
  },
};
