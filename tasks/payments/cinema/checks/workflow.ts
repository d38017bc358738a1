import { type Alipay, createTradeWorkflow, type Purchase } from 'rubricon/payment-kit';
import { getBooking, product } from './adapter.ts';
import { createEmptyResult } from './integration/alipay-app.ts';

const createAction = (description: string, callback: (purchase: Purchase) => Promise<unknown>) => ({
  description,
  run: ({ purchase }: { purchase: Purchase }) => callback(purchase),
});

const createResultReport = (resultStatus: Alipay.AppResponse['resultStatus']) =>
  createAction(`the phone reports ${resultStatus}`, (purchase) =>
    getBooking(purchase).reportResult(createEmptyResult(resultStatus)),
  );

const START_PAYMENT = createAction(
  'a payment is waiting for the buyer, and its notifications are lost',
  async (purchase) => {
    await purchase.gateway.loseNotifications();
    await purchase.requestPayment();
  },
);
const BUYER_PAYS = createAction('the buyer pays', ({ attempts }) =>
  Promise.all(attempts.map((attempt) => attempt.approve())),
);
const CANCEL = createAction('the user cancels', (purchase) => purchase.cancelPayment());

const tradeWorkflow = createTradeWorkflow({ product, hasPaymentTimeout: true });

/** The kit's scenarios, and one for the result route, in which the phone misreports the outcome twice. */
export const workflow: typeof tradeWorkflow = {
  ...tradeWorkflow,
  scenarios: [
    ...tradeWorkflow.scenarios,
    {
      setup: START_PAYMENT,
      steps: [
        { request: createResultReport('9000') },
        { buyerAction: BUYER_PAYS, request: createResultReport('6001'), rivals: [CANCEL] },
      ],
    },
  ],
};
