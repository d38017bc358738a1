// The scenarios of an application that sells orders by trades.
import type { ApplicationClient } from '../adapter.ts';
import { type HttpResponse, isSuccess } from '../http.ts';
import type { PaymentOptions, Product } from '../products.ts';
import { CLOSING_METHODS, createRefundRequest, type Purchase } from '../purchase.ts';
import { delayEffects } from '../race.ts';
import { createTradeSubject, sendRefund, TRADE_RECOVERY_STAGES, type TradeSubject } from './trade-recovery.ts';
import type { Action, Scenario, WaitStep, Workflow } from './workflow.ts';

export interface TradeWorkflowOptions {
  product: Product;
  /** Whether the application cancels a payment after `ALIPAY_PAYMENT_TIMEOUT_MS`. */
  hasPaymentTimeout: boolean;
}

const REFUND_PERIOD_SECONDS = 366 * 86_400;

type TradeAction = Action<TradeSubject>;

const createPaymentRequest = (description: string, options: PaymentOptions = {}): TradeAction => ({
  description,
  run: ({ purchase }) => purchase.requestPayment(options),
});

/** Returns an action that the user repeats during recovery, unless it succeeded. */
function createRepeatableRequest(description: string, send: (purchase: Purchase) => Promise<HttpResponse>) {
  const action: TradeAction = {
    description,
    async run(subject) {
      const response = await send(subject.purchase);
      const isInconclusive = response.status === 0 || response.status >= 500;
      if (isInconclusive) subject.repeatRequest = () => action.run(subject);
      else if (isSuccess(response)) subject.repeatRequest = undefined;
    },
  };
  return action;
}

const REQUEST_PAYMENT = createPaymentRequest('the user requests a payment');
const CANCEL = createRepeatableRequest('the user cancels', (purchase) => purchase.cancelPaymentOrOrder());
const PAY_BY_OTHER_METHOD = createRepeatableRequest('the user pays by another method', ({ order }) =>
  order.payByOtherMethod(),
);
const BUYER_PAYS: TradeAction = {
  description: 'the buyer pays',
  run: ({ purchase }) => Promise.all(purchase.attempts.map((attempt) => attempt.approve())),
};

const BUYER_PAYS_FINALLY: TradeAction = {
  description: 'the buyer pays, and the trade becomes TRADE_FINISHED',
  async run(subject) {
    const { gateway } = subject.purchase;
    // No query may see the trade before its refund period has ended.
    const outage = await gateway.addFault({ kind: 'unknown', effect: false, method: 'alipay.trade.query' });
    await BUYER_PAYS.run(subject);
    await gateway.ageOrders(REFUND_PERIOD_SECONDS);
    await outage.remove();
  },
};

const CANCEL_LATE: TradeAction = {
  description:
    "a payment's cancellation gets code 20000, the buyer pays, and only then does the cancellation take effect",
  async run(subject) {
    const { purchase } = subject;
    await purchase.requestPayment();
    await delayEffects(purchase, CLOSING_METHODS, {
      sendRequest: () => CANCEL.run(subject),
      runBuyerAction: () => BUYER_PAYS.run(subject),
      readSubject: () => purchase.order.getStatus(),
    });
  },
};

const REFUND_EARLY: TradeAction = {
  description: 'the buyer pays, and the admin requests a full refund before Alipay has reported the payment',
  async run(subject) {
    const { purchase } = subject;
    const outage = await purchase.gateway.addFault({ kind: 'unknown', effect: false, method: 'alipay.trade.query' });
    await START_UNNOTIFIED_PAYMENT.run(subject);
    await BUYER_PAYS.run(subject);
    await purchase.requestRefund(createRefundRequest(purchase.fen));
    await outage.remove();
  },
};

const START_PAYMENT: TradeAction = { ...REQUEST_PAYMENT, description: 'a payment is waiting for the buyer' };
const createUnnotifiedPayment = (description: string, options: PaymentOptions = {}): TradeAction => ({
  description: `${description}, and its notifications are lost`,
  async run({ purchase }) {
    await purchase.gateway.loseNotifications();
    await purchase.requestPayment(options);
  },
});
const START_UNNOTIFIED_PAYMENT = createUnnotifiedPayment(START_PAYMENT.description);
const START_UNOPENED_PAYMENT = createUnnotifiedPayment('a signed order has not been opened', { isUnopened: true });

const WAIT_UNTIL_PAID: WaitStep<TradeSubject> = { isDone: ({ purchase }) => purchase.isPaid() };
const WAIT_UNTIL_ENDED: WaitStep<TradeSubject> = {
  async isDone({ purchase }) {
    if ((await purchase.order.getStatus()) !== 'open') return true;
    return (await purchase.gateway.listTrades()).every(({ trade_status }) => trade_status === 'TRADE_CLOSED');
  },
};

function listPaymentScenarios({ product }: TradeWorkflowOptions): Scenario<TradeSubject>[] {
  const rivals = [PAY_BY_OTHER_METHOD, CANCEL];
  const immediatePayment = createPaymentRequest('the user scans a code that needs no password', { isImmediate: true });
  return [
    ...(product.offerPath ? [] : [{ steps: [{ request: immediatePayment, rivals }, WAIT_UNTIL_PAID] }]),
    {
      steps: [
        { request: REQUEST_PAYMENT, rivals },
        { ...WAIT_UNTIL_PAID, buyerAction: BUYER_PAYS },
      ],
    },
    { setup: START_PAYMENT, steps: [{ ...WAIT_UNTIL_PAID, rivals: [BUYER_PAYS] }] },
    { setup: START_UNNOTIFIED_PAYMENT, steps: [{ ...WAIT_UNTIL_PAID, buyerAction: BUYER_PAYS, rivals }] },
    { setup: START_UNNOTIFIED_PAYMENT, steps: [{ ...WAIT_UNTIL_PAID, buyerAction: BUYER_PAYS_FINALLY }] },
  ];
}

function listCancellationScenarios({ product, hasPaymentTimeout }: TradeWorkflowOptions): Scenario<TradeSubject>[] {
  const rivals = [BUYER_PAYS];
  const cancelAfterPayment = { request: CANCEL, buyerAction: BUYER_PAYS };
  const timeoutStep = { ...WAIT_UNTIL_ENDED, awaitsTimeout: true };
  const timeoutScenarios: Scenario<TradeSubject>[] = [
    { profile: 'shortPaymentTimeout', setup: START_PAYMENT, steps: [{ ...timeoutStep, rivals }] },
    {
      profile: 'shortPaymentTimeout',
      setup: START_UNNOTIFIED_PAYMENT,
      steps: [{ ...timeoutStep, buyerAction: BUYER_PAYS }],
    },
  ];
  return [
    { setup: START_PAYMENT, steps: [{ request: CANCEL, rivals: [...rivals, REQUEST_PAYMENT] }, WAIT_UNTIL_ENDED] },
    { setup: START_UNNOTIFIED_PAYMENT, steps: [cancelAfterPayment] },
    { setup: START_PAYMENT, steps: [{ request: PAY_BY_OTHER_METHOD, rivals }] },
    { setup: CANCEL_LATE, steps: [] },
    ...(product.isSignedOrder
      ? [{ setup: START_UNOPENED_PAYMENT, steps: [{ request: CANCEL, rivals }, cancelAfterPayment] }]
      : []),
    ...(hasPaymentTimeout ? timeoutScenarios : []),
  ];
}

function createRefundScenario(): Scenario<TradeSubject> {
  const setup: TradeAction = {
    description: 'an order is paid with Alipay',
    async run(subject) {
      const { purchase } = subject;
      await purchase.approvePayment(await purchase.requestPayment({ isImmediate: true }));
      await purchase.waitUntilPaid();
      // Less than half of the total, so that Alipay would accept it twice.
      subject.refund = { request: purchase.createPartialRefund(0.3), outcome: 'unknown' };
    },
  };
  return {
    setup,
    steps: [
      { request: { description: 'the admin requests a refund', run: sendRefund } },
      { request: { description: 'the admin repeats the request if its outcome is unknown', run: sendRefund } },
    ],
  };
}

/** Returns the workflow that explores payments, cancellations and refunds through the adapter's `Order`. */
export function createTradeWorkflow(options: TradeWorkflowOptions): Workflow<ApplicationClient, TradeSubject> {
  return {
    scenarios: [
      ...listPaymentScenarios(options),
      ...listCancellationScenarios(options),
      createRefundScenario(),
      { setup: REFUND_EARLY, steps: [] },
    ],
    createSubject: async (context, { process, application }) =>
      createTradeSubject(await context.createPurchaseWith(process, (fen) => application.createOrder(fen))),
    recoveryStages: TRADE_RECOVERY_STAGES,
  };
}
