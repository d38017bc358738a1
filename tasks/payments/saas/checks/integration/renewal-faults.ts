// Renewals that a network fault, another run or a crash interferes with.
import {
  type Alipay,
  allowTimeFor,
  type Checks,
  describeResponse,
  expect,
  expectSuccess,
  raceAtGateway,
  restartInBatch,
  waitUntilHeld,
} from 'rubricon/payment-kit';
import type { Heartbeat } from '../adapter.ts';
import {
  type Customer,
  createCustomer,
  createSignedCustomer,
  PAY_METHOD,
  TRADE_QUERY_METHOD,
  withSignedCustomer,
} from '../customer.ts';

/** Shorter than any other plan's period, so that a run for all subscriptions bills none of another check. */
const SHORT_PERIOD_DAYS = 7;

const REJECTION = { kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN', method: PAY_METHOD } as const;

const UNKNOWN_OUTCOMES: Alipay.FaultRule[] = [
  { kind: 'unknown', effect: true },
  { kind: 'unknown', effect: true, code: '40004' },
  { kind: 'lose-reply' },
  // An SDK then repeats the request, and gets ACQ.TRADE_HAS_SUCCESS.
  { kind: 'lose-reply', times: 1 },
];

const TAMPERINGS: Alipay.Tampering[] = [
  { signature: 'bad' },
  { signature: 'missing' },
  { fields: { total_amount: '0.01' } },
  { fields: { out_trade_no: 'ANOTHER_ORDER' } },
];

async function expectSingleRenewal(situation: string, customer: Customer): Promise<void> {
  await customer.completeRenewal();
  await customer.expectDeductionCount(situation, 1);
}

/** Kills the application while Alipay holds the deduction. The next run starts before that call resumes. */
const createRestartCheck = (when: 'before' | 'after') =>
  withSignedCustomer(async (customer) => {
    const { gateway, subscription, process } = customer;
    await gateway.loseNotifications();
    const hold = await gateway.addFault({ kind: 'hold', method: PAY_METHOD, when, times: 1 });
    void subscription.runBilling();
    await waitUntilHeld(hold);
    await restartInBatch(process, async () => {});
    await subscription.runBilling();
    await hold.remove();
    await expectSingleRenewal(`After a kill ${when} Alipay made the deduction`, customer);
  }, 'restartable');

export const renewalFaultChecks: Checks<Heartbeat> = {
  'run-outlasts-gateway-timeout': async (context) => {
    const instance = await context.getInstance('shortGatewayTimeout');
    const alipayCustomer = await createSignedCustomer(context, instance, SHORT_PERIOD_DAYS);
    const creditCustomer = await createCustomer(context, instance, SHORT_PERIOD_DAYS);
    const { subscription } = creditCustomer;
    await subscription.addCredit(2 * subscription.details.fen);
    expectSuccess('Paying with credit', await subscription.payWithCredit());
    const hold = await alipayCustomer.gateway.addFault({ kind: 'hold', method: PAY_METHOD });
    const response = await instance.application.runBilling(subscription.getPeriodEnd(1));
    expect(response.status !== 0, `While Alipay does not respond, ${describeResponse(response)}`);
    await creditCustomer.expectPaidPeriods('For the next customer of that run', 2);
    await hold.remove();
    await expectSingleRenewal('After a timeout', alipayCustomer);
  },

  'unknown-outcome-recovered': async (context) => {
    for (const rule of UNKNOWN_OUTCOMES) {
      const customer = await createSignedCustomer(context);
      const { gateway, subscription } = customer;
      await gateway.loseNotifications();
      const faults = [
        await gateway.addFault({ ...rule, method: PAY_METHOD }),
        await gateway.addFault({ kind: 'unknown', effect: false, method: TRADE_QUERY_METHOD }),
      ];
      await subscription.runBilling();
      await subscription.runBilling();
      for (const fault of faults) await fault.remove();
      await expectSingleRenewal(`After the fault ${JSON.stringify(rule)}`, customer);
    }
  },

  // An SDK repeats a request whose connection dropped, so the application sees only the rejection.
  'rejected-retry-recovered': withSignedCustomer(async (customer) => {
    const { gateway, subscription } = customer;
    await gateway.loseNotifications();
    await gateway.addFault({ kind: 'lose-reply', method: PAY_METHOD, times: 1 });
    const rejection = await gateway.addFault(REJECTION);
    await subscription.runBilling();
    await rejection.remove();
    await subscription.payByOtherMethod();
    await customer.completeRenewal();
  }),

  'overtaken-request-recovered': withSignedCustomer(async (customer) => {
    const { gateway, subscription, process } = customer;
    await gateway.loseNotifications();
    await gateway.addFault({ kind: 'unknown', effect: true, method: PAY_METHOD, times: 1 });
    const hold = await gateway.addFault({ kind: 'hold', method: PAY_METHOD, times: 1 });
    const firstRun = subscription.runBilling();
    await waitUntilHeld(hold);
    const rejection = await gateway.addFault(REJECTION);
    const secondRun = subscription.runBilling();
    await allowTimeFor(process, secondRun);
    await hold.remove();
    await Promise.all([firstRun, secondRun]);
    await rejection.remove();
    await customer.completeRenewal();
  }),

  'lost-request-sent-again': withSignedCustomer(async (customer) => {
    const loss = await customer.gateway.addFault({ kind: 'lose-request', method: PAY_METHOD });
    await customer.subscription.runBilling();
    await customer.expectPaidPeriods('After a lost request', 1);
    await loss.remove();
    await expectSingleRenewal('After a lost request', customer);
  }),

  'untrusted-charge-response-ignored': withSignedCustomer(async (customer) => {
    const { gateway, subscription } = customer;
    for (const tampering of TAMPERINGS) {
      const fault = await gateway.addFault({ kind: 'tamper', effect: false, method: PAY_METHOD, ...tampering });
      await subscription.runBilling();
      await customer.expectPaidPeriods(`After a success with ${JSON.stringify(tampering)}`, 1);
      await fault.remove();
    }
    await expectSingleRenewal('After untrusted responses', customer);
  }),

  'concurrent-runs-charge-once': async (context) => {
    for (const behaviour of ['pay', 'wait'] as const) {
      const customer = await createSignedCustomer(context);
      const runBilling = () => customer.subscription.runBilling();
      await customer.setDeductionBehaviour(behaviour);
      await raceAtGateway(customer, PAY_METHOD, () => Promise.all([runBilling(), runBilling()]), runBilling);
      await customer.respondToDeductions('pay');
      await expectSingleRenewal('After three concurrent runs', customer);
    }
  },

  'restart-before-deduction': createRestartCheck('before'),
  'restart-after-deduction': createRestartCheck('after'),
};
