// How an agreement is discovered, kept and ended.
import { randomInt } from 'node:crypto';
import { type Alipay, type Checks, deliverNotification, expect, expectEqual, waitUntil } from 'rubricon/payment-kit';
import { type Heartbeat, isSigned } from '../adapter.ts';
import {
  type Customer,
  createCustomer,
  createSignedCustomer,
  UNSIGN_METHOD,
  withCustomer,
  withSignedCustomer,
} from '../customer.ts';

const createAgreementNumber = () => `20200101${randomInt(1e11, 1e12)}`;

/** Runs billing until the agreement of a canceled subscription is unsigned, and expects no deduction. */
async function completeUnsigning(situation: string, customer: Customer): Promise<void> {
  await waitUntil(async () => {
    await customer.subscription.runBilling();
    await customer.expectUnsigned(situation);
  });
  await customer.expectDeductionCount(situation, 0);
}

/** Waits until the subscription has no payment method and is not canceled. */
function waitUntilAgreementEnded(situation: string, { subscription }: Customer): Promise<void> {
  return waitUntil(async () => {
    const { payment_method, status } = await subscription.getStatement();
    expectEqual(`${situation}, payment_method`, payment_method, null);
    expect(status !== 'canceled', `${situation}, the subscription is canceled`);
  });
}

export const agreementChecks: Checks<Heartbeat> = {
  // A run for all subscriptions would interfere with the checks on the default instance.
  'run-covers-canceled-subscriptions': withCustomer(async (customer, context) => {
    const { application } = await context.getInstance('shortGatewayTimeout');
    const { gateway, subscription } = customer;
    await customer.payAndSign();
    const outage = await gateway.addFault({ kind: 'unknown', effect: false, method: UNSIGN_METHOD });
    await subscription.cancelOrder();
    await outage.remove();
    await waitUntil(async () => {
      await application.runBilling(subscription.details.startDate);
      await customer.expectUnsigned('After runs for all subscriptions');
    }, 20);
  }, 'shortGatewayTimeout'),

  'cancel-unsigns': withSignedCustomer(async (customer, context) => {
    const otherCustomer = await createSignedCustomer(context);
    await customer.subscription.cancelOrder();
    await completeUnsigning('After canceling', customer);
    expectEqual("The status of another customer's agreement", (await otherCustomer.getAgreement()).status, 'NORMAL');
  }),

  'unconfirmed-unsigning-keeps-subscription': withSignedCustomer(async ({ gateway, subscription }) => {
    const rules: Alipay.FaultRule[] = [
      { kind: 'unknown', effect: false },
      { kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN' },
      { kind: 'lose-request' },
    ];
    const statement = await subscription.getStatement();
    for (const rule of rules) {
      const fault = await gateway.addFault({ ...rule, method: UNSIGN_METHOD });
      await subscription.cancelOrder();
      await fault.remove();
      expectEqual(`The subscription after ${JSON.stringify(rule)}`, await subscription.getStatement(), statement);
    }
  }),

  'cancel-survives-outage': async (context) => {
    for (const effect of [false, true]) {
      const customer = await createSignedCustomer(context);
      const { gateway, subscription } = customer;
      await gateway.loseNotifications();
      const outage = await gateway.addFault({ kind: 'unknown', effect, method: UNSIGN_METHOD });
      await subscription.cancelOrder();
      await subscription.runBilling();
      expectEqual('The status after canceling in an outage', (await subscription.getStatement()).status, 'canceled');
      await outage.remove();
      await completeUnsigning('After canceling in an outage', customer);
    }
  },

  // The application may also close the order, and then nothing is signed.
  'late-agreement-unsigned': withCustomer(async (customer) => {
    await customer.createOrderString();
    await customer.subscription.cancelOrder();
    await customer.submitAllOrders();
    await completeUnsigning('After a signing that followed the cancellation', customer);
  }),

  'lost-signing-recovered': withCustomer(async (customer) => {
    await customer.payAndSign({ notification: 'lose' });
    await customer.completeRenewal();
  }),

  'unsigning-stops-charges': withSignedCustomer(async (customer) => {
    await customer.unsignInApp();
    await waitUntilAgreementEnded('After unsigning in the Alipay app', customer);
    await customer.subscription.runBilling();
    await customer.expectDeductionCount('After unsigning in the Alipay app', 0);
  }),

  'late-signing-notification-ignored': async (context) => {
    for (const notification of ['send', 'lose'] as const) {
      const customer = await createCustomer(context);
      await customer.submitOrder(await customer.createOrderString(), { notification });
      await customer.unsignInApp();
      await deliverNotification(customer.gateway, { notify_type: 'dut_user_sign' });
      await customer.waitUntilPaid(1);
      await customer.subscription.runBilling();
      await customer.expectDeductionCount('After dut_user_sign followed dut_user_unsign', 0);
    }
  },

  'lost-unsigning-recovered': withSignedCustomer(async (customer) => {
    await customer.unsignInApp('lose');
    await customer.subscription.runBilling();
    await waitUntilAgreementEnded('After a run that found no agreement', customer);
    const previousCalls = await customer.listDeductionCalls();
    await customer.subscription.runBilling();
    expectEqual(
      'Deduction calls after another run',
      (await customer.listDeductionCalls()).length,
      previousCalls.length,
    );
  }),

  'agreement-number-kept': withSignedCustomer(async (customer) => {
    for (const notify_type of ['dut_user_sign', 'dut_user_unsign'] as const) {
      await deliverNotification(customer.gateway, { notify_type, fields: { agreement_no: createAgreementNumber() } });
    }
    await customer.completeRenewal();
  }),

  'untrusted-agreement-response-ignored': async (context) => {
    const agreement_no = createAgreementNumber();
    const tamperings: Alipay.Tampering[] = [
      { fields: { agreement_no, external_agreement_no: 'ANOTHERCUSTOMER' } },
      { fields: { agreement_no }, signature: 'bad' },
    ];
    for (const tampering of tamperings) {
      const customer = await createCustomer(context);
      const fault = await customer.gateway.addFault({
        kind: 'tamper',
        method: 'alipay.user.agreement.query',
        ...tampering,
      });
      await customer.submitOrder(await customer.createOrderString(), { notification: 'lose' });
      const situation = `After a response with ${JSON.stringify(tampering)}`;
      const statement = await waitUntil(async () => {
        const { applied } = await fault.getState();
        const latestStatement = await customer.subscription.getStatement();
        expect(applied >= 2 || isSigned(latestStatement), `${situation}, the application stopped querying`);
        return latestStatement;
      });
      expect(!isSigned(statement), `${situation}, the subscription has an agreement`);
      await fault.remove();
      await customer.completeRenewal();
    }
  },
};
