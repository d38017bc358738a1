// What can happen in the Alipay app, and the result that the phone then reports.
import type { Alipay, GatewayControls } from 'rubricon/payment-kit';

/** Opens `orderString` in the Alipay app, and returns the result that the shell passes to the web view. */
export type AppAction = (gateway: GatewayControls, orderString: string) => Promise<Alipay.AppResponse>;

/** Returns a result without Alipay's signed `result` text. */
export const createEmptyResult = (resultStatus: Alipay.AppResponse['resultStatus']): Alipay.AppResponse => ({
  resultStatus,
  result: '',
  memo: '',
});

/** Returns 9000. */
export const payOrder: AppAction = (gateway, order_string) => gateway.useApp({ order_string });

/** Returns 6001. */
export const quitApp: AppAction = (gateway, order_string) => gateway.useApp({ order_string, action: 'quit' });

const createFaultyPayment =
  (rule: Alipay.FaultRule): AppAction =>
  async (gateway, orderString) => {
    const fault = await gateway.addFault({ ...rule, method: 'alipay.trade.app.pay' });
    return payOrder(gateway, orderString).finally(fault.remove);
  };

/** Returns 4000, and moves no money. */
export const declinePayment = createFaultyPayment({ kind: 'refuse', sub_code: 'ACQ.BUYER_BALANCE_NOT_ENOUGH' });

/** Returns 9000 with a forged `result`, and moves no money. */
export const forgeSuccess = createFaultyPayment({ kind: 'tamper', effect: false, signature: 'bad' });

/** Pays, and returns 8000. */
export const payWithUnknownOutcome = createFaultyPayment({ kind: 'unknown', effect: true });

/** Pays, and returns 6004. */
export const payWithLostResponse = createFaultyPayment({ kind: 'lose-reply' });

/** Pays, and returns 6001. */
export const payAndReportQuit: AppAction = async (gateway, orderString) => {
  await payOrder(gateway, orderString);
  return createEmptyResult('6001');
};

/** Makes the application's queries get code 20000 until the returned fault is removed. */
export const startQueryOutage = (gateway: GatewayControls) =>
  gateway.addFault({ kind: 'unknown', effect: false, method: 'alipay.trade.query' });
