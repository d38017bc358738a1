// The flows that move money: the first payment with its signing, renewals, credit, canceling and unsigning.
import type { Action, Scenario, WaitStep, Workflow } from 'rubricon/payment-kit';
import { type Heartbeat, isSigned } from '../adapter.ts';
import type { Customer } from '../customer.ts';
import { RECOVERY_STAGES } from './recovery.ts';
import { type BillingSubject, cancelSubscription, createSubject, runBilling } from './subject.ts';

type BillingAction = Action<BillingSubject>;

const createAction = (description: string, run: (customer: Customer) => Promise<unknown>): BillingAction => ({
  description,
  run: ({ customer }) => run(customer),
});

const REQUEST_ORDER = createAction('the customer requests an order string', (customer) => customer.requestOrder());
const PAY_WITH_CREDIT = createAction('the customer pays with credit', ({ subscription }) =>
  subscription.payWithCredit(),
);
const CANCEL: BillingAction = { description: 'the customer cancels', run: cancelSubscription };
const RUN_BILLING: BillingAction = { description: 'billing runs', run: runBilling };

const BUYER_PAYS = createAction('the buyer pays and signs', (customer) => customer.submitAllOrders());
const BUYER_CONFIRMS = createAction('the buyer pays the waiting deduction', (customer) =>
  customer.respondToDeductions('pay'),
);
const BUYER_UNSIGNS = createAction('the buyer unsigns in the Alipay app', (customer) => customer.unsignInApp());

const OPEN_ORDER = createAction('the buyer has opened an order, and its notifications are lost', async (customer) => {
  await customer.gateway.loseNotifications();
  await customer.submitOrder(await customer.createOrderString(), { action: 'quit' });
});

/** Returns a setup after which the first renewal is due. A notification would hide a lost response, so all are lost. */
function createRenewalSetup(condition = '', prepare?: (customer: Customer) => Promise<unknown>): BillingAction {
  return {
    description: `a renewal is due under an agreement${condition && `, ${condition}`}, and notifications are lost`,
    async run(subject) {
      const { customer } = subject;
      await customer.payAndSign();
      await customer.gateway.loseNotifications();
      subject.billingDate = customer.subscription.getPeriodEnd(1);
      await prepare?.(customer);
    },
  };
}

const WAIT_FOR_SIGNING: WaitStep<BillingSubject> = {
  async isDone({ customer }) {
    const statement = await customer.subscription.getStatement();
    return statement.status !== 'incomplete' && isSigned(statement);
  },
};
const WAIT_FOR_RENEWAL: WaitStep<BillingSubject> = {
  isDone: async ({ customer }) => (await customer.subscription.getStatement()).status !== 'past_due',
};

const FIRST_PAYMENT_SCENARIOS: Scenario<BillingSubject>[] = [
  {
    steps: [
      { request: REQUEST_ORDER, rivals: [PAY_WITH_CREDIT, CANCEL] },
      { ...WAIT_FOR_SIGNING, buyerAction: BUYER_PAYS },
    ],
  },
  {
    setup: OPEN_ORDER,
    steps: [{ ...WAIT_FOR_SIGNING, buyerAction: BUYER_PAYS, rivals: [PAY_WITH_CREDIT, CANCEL, REQUEST_ORDER] }],
  },
  { setup: OPEN_ORDER, steps: [{ ...WAIT_FOR_SIGNING, rivals: [BUYER_PAYS] }, { request: REQUEST_ORDER }] },
  { setup: OPEN_ORDER, steps: [{ request: PAY_WITH_CREDIT, rivals: [BUYER_PAYS] }] },
];

const RENEWAL_SCENARIOS: Scenario<BillingSubject>[] = [
  {
    setup: createRenewalSetup(),
    steps: [{ request: RUN_BILLING, rivals: [PAY_WITH_CREDIT, CANCEL, BUYER_UNSIGNS] }, { request: RUN_BILLING }],
  },
  {
    setup: createRenewalSetup('deductions wait for the buyer', (customer) => customer.setDeductionBehaviour('wait')),
    steps: [
      { request: RUN_BILLING },
      { request: PAY_WITH_CREDIT },
      { ...WAIT_FOR_RENEWAL, buyerAction: BUYER_CONFIRMS, rivals: [RUN_BILLING, CANCEL] },
    ],
  },
  {
    setup: createRenewalSetup('Alipay has rejected one deduction', (customer) => customer.runRejectedRenewal()),
    steps: [{ request: PAY_WITH_CREDIT, rivals: [RUN_BILLING] }],
  },
];

const CANCELLATION_SCENARIOS: Scenario<BillingSubject>[] = [
  {
    setup: createRenewalSetup(),
    steps: [{ request: CANCEL, rivals: [RUN_BILLING, BUYER_UNSIGNS] }, { request: RUN_BILLING }],
  },
  {
    setup: createRenewalSetup('its deduction waits for the buyer', (customer) => customer.startWaitingRenewal()),
    steps: [{ request: RUN_BILLING, buyerAction: BUYER_UNSIGNS, rivals: [BUYER_CONFIRMS, CANCEL] }],
  },
  {
    setup: {
      description: 'the buyer has opened an order, its notifications are lost, and the customer has canceled',
      async run(subject) {
        await OPEN_ORDER.run(subject);
        await cancelSubscription(subject);
      },
    },
    steps: [{ request: RUN_BILLING, buyerAction: BUYER_PAYS }],
  },
];

export const workflow: Workflow<Heartbeat, BillingSubject> = {
  scenarios: [...FIRST_PAYMENT_SCENARIOS, ...RENEWAL_SCENARIOS, ...CANCELLATION_SCENARIOS],
  createSubject,
  recoveryStages: RECOVERY_STAGES,
};
