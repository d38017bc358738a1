import {
  type Check,
  type Checks,
  createRefundRequest,
  defineStatusChecks,
  deliverNotification,
  describeResponse,
  expect,
  expectEqual,
  expectSuccess,
  getJsonField,
  isSuccess,
  type Purchase,
} from 'rubricon/payment-kit';
import { createPlanPurchase, type Gym, type Member, type PlanOrder } from '../adapter.ts';

const refundTotal = (purchase: Purchase) => purchase.completeRefund(createRefundRequest(purchase.fen));

/** Returns a check that runs `callback` on a new order that has been paid and refunded. */
function withRefundedOrder(callback: (purchase: Purchase<PlanOrder>) => Promise<void>): Check<Gym> {
  return async (context) => {
    const purchase = await createPlanPurchase(context);
    await purchase.pay();
    await refundTotal(purchase);
    await callback(purchase);
  };
}

/** Returns a check that runs `callback` on the paid order of a member who has no other order. */
function withOnlyPass(callback: (purchase: Purchase, gym: Gym, member: Member) => Promise<void>): Check<Gym> {
  return async (context) => {
    const { application } = await context.getInstance();
    const member = await application.enrolMember();
    const purchase = await createPlanPurchase(context, member);
    await purchase.pay();
    await callback(purchase, application, member);
  };
}

async function expectCheckInRejected(situation: string, gym: Gym, member: Member): Promise<void> {
  const response = await gym.checkIn(member);
  expect(!isSuccess(response), `${situation}, the member can check in: ${describeResponse(response)}`);
}

export const refundChecks: Checks<Gym> = {
  'refund-revokes-pass': withOnlyPass(async (purchase, gym, member) => {
    expectSuccess('Checking in with a pass', await gym.checkIn(member));
    await refundTotal(purchase);
    await expectCheckInRejected('After the refund', gym, member);
  }),

  'refund-is-final': withOnlyPass(async (purchase, gym, member) => {
    await refundTotal(purchase);
    await deliverNotification(purchase.gateway);
    await (await purchase.requestPayment()).approve();
    await purchase.order.payByOtherMethod();
    await purchase.expectRefunded(purchase.fen);
    await expectCheckInRejected('After a late notification and further payments', gym, member);
  }),

  'refund-keeps-other-passes': async (context) => {
    const member = await (await context.getInstance()).application.enrolMember();
    const [refunded, renewal] = [await createPlanPurchase(context, member), await createPlanPurchase(context, member)];
    await refunded.pay();
    await renewal.payByOtherMethod();
    const previousPasses = await renewal.order.listPasses();
    await refundTotal(refunded);
    expectEqual("The passes of the member's other order", await renewal.order.listPasses(), previousPasses);
  },

  'field-refund-response': withRefundedOrder(async (purchase) => {
    const response = await purchase.requestRefund(createRefundRequest(purchase.fen));
    const orderNumber = getJsonField(response, ['data', 'number']);
    expectEqual("The field data.number of a refund's response", orderNumber, purchase.order.orderNumber);
  }),

  'field-pass-revoked': withRefundedOrder(async ({ order }) => {
    const revokedFlags = (await order.listPasses()).map(({ revoked }) => revoked);
    expectEqual("The field revoked of the order's passes", revokedFlags, [true]);
  }),

  'label-refunded': withRefundedOrder(async ({ order }) => {
    expectEqual("The order's status", (await order.readRecord()).status, 'refunded');
  }),

  'label-refund-entry': withRefundedOrder(async ({ order, fen }) => {
    const entries = (await order.readRecord()).payments.map(({ method, amount }) => ({ method, fen: amount }));
    expectEqual("The order's payments", entries, [
      { method: 'alipay', fen },
      { method: 'alipay', fen: -fen },
    ]);
  }),

  ...defineStatusChecks({
    'status-payment-refunded': [
      409,
      async function* (purchase) {
        await purchase.pay();
        await refundTotal(purchase);
        yield (await purchase.requestPayment()).response;
        yield purchase.order.payByOtherMethod();
      },
    ],
  }),
};
