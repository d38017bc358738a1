// Notifications that concern an agreement or more than one period. The kit checks those of the first payment.
import {
  type Alipay,
  type Checks,
  deliverNotification,
  expect,
  expectAcknowledged,
  parseSignedOrder,
} from 'rubricon/payment-kit';
import { z } from 'zod';
import { type Heartbeat, isSigned } from '../adapter.ts';
import {
  type Customer,
  createCustomer,
  createSignedCustomer,
  TRADE_QUERY_METHOD,
  withCustomer,
  withSignedCustomer,
} from '../customer.ts';

const OTHER_APP_FIELDS = { app_id: '2021000000000001', auth_app_id: '2021000000000001' };

const signParametersSchema = z.object({ external_agreement_no: z.string(), sign_notify_url: z.string().optional() });

/** Sends the first notification with `cause` again, even if it was lost. */
export async function replayNotification({ gateway }: Customer, cause: Alipay.Delivery['cause']): Promise<void> {
  const delivery = (await gateway.listDeliveries()).find((candidate) => candidate.cause === cause);
  expect(delivery, `Alipay had no URL to which to send the ${cause} notification`);
  await gateway.post('/notifications/replay', { id: delivery.id });
}

export const notificationChecks: Checks<Heartbeat> = {
  'notifications-in-either-order': async (context) => {
    for (const causes of [['payment', 'sign'] as const, ['sign', 'payment'] as const]) {
      const customer = await createCustomer(context);
      await customer.gateway.loseNotifications();
      await customer.submitOrder(await customer.createOrderString());
      for (const cause of causes) await replayNotification(customer, cause);
      await customer.waitUntilSigned();
    }
  },

  'notifications-suffice': withCustomer(async (customer) => {
    const method: Alipay.ApiMethod[] = [TRADE_QUERY_METHOD, 'alipay.user.agreement.query'];
    await customer.gateway.addFault({ kind: 'unknown', effect: false, method });
    await customer.payAndSign();
  }),

  'signing-notification-acknowledged': withCustomer(async (customer) => {
    await customer.gateway.loseNotifications();
    await customer.submitOrder(await customer.createOrderString());
    await customer.getAgreement();
    for (const subject of ["The signing's notification", 'A repeated notification']) {
      expectAcknowledged(subject, await deliverNotification(customer.gateway, { notify_type: 'dut_user_sign' }));
    }
  }),

  // The simulator notifies only agreements that exist, so the forgery names that of another customer.
  'forged-signing-ignored': withCustomer(async (customer, context) => {
    const otherCustomer = await createSignedCustomer(context);
    const orderString = await customer.createOrderString();
    const { content, parameters } = parseSignedOrder(orderString);
    const { data } = signParametersSchema.safeParse(content.agreement_sign_params);
    expect(data, 'The order has no agreement_sign_params with an external_agreement_no');
    const url = data.sign_notify_url ?? parameters.get('notify_url') ?? undefined;
    const fields = { external_agreement_no: data.external_agreement_no };
    await customer.submitOrder(orderString, { sign_agreement: false });
    await customer.waitUntilPaid(1);
    for (const signature of ['bad', 'missing', 'altered'] as const) {
      await deliverNotification(otherCustomer.gateway, { notify_type: 'dut_user_sign', signature, fields, url });
    }
    await customer.subscription.runBilling();
    await customer.expectDeductionCount('After forged notifications of a signing', 0);
  }),

  'forged-unsigning-ignored': withSignedCustomer(async ({ gateway, subscription }) => {
    const tamperings: Alipay.Tampering[] = [
      { signature: 'bad' },
      { signature: 'missing' },
      { fields: OTHER_APP_FIELDS },
    ];
    for (const tampering of tamperings) {
      await deliverNotification(gateway, { notify_type: 'dut_user_unsign', ...tampering });
      const message = `A notification with ${JSON.stringify(tampering)} ended the agreement`;
      expect(isSigned(await subscription.getStatement()), message);
    }
  }),

  'notification-order-checked': withCustomer(async (customer) => {
    const orderString = await customer.createOrderString();
    await customer.submitOrder(orderString, { action: 'quit' });
    await deliverNotification(customer.gateway, { fields: { out_trade_no: 'ANOTHER_ORDER' } });
    await customer.expectPaidPeriods('After that notification', 0);
    await customer.submitOrder(orderString);
    await customer.waitUntilPaid(1);
  }),

  'old-notification-pays-no-renewal': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await customer.gateway.replayNotifications();
    await customer.expectPaidPeriods("After the first payment's notification was repeated", 1);
    await customer.respondToDeductions('pay');
    await customer.waitUntilPaid(2);
  }),
};
