import {
  type CheckContext,
  type Checks,
  expectEqual,
  expectPaymentRejected,
  expectStatus,
  isSuccess,
  type Purchase,
  withPurchase,
} from 'rubricon/payment-kit';
import { createBuyerId, createPlanPurchase, type Gym } from '../adapter.ts';

/** Returns the distinct values of the parameter `name` in the calls that create the order's trades. */
async function listParameterValues({ gateway, product }: Purchase, name: string): Promise<unknown[]> {
  return [...new Set((await gateway.listCalls(product.method)).map(({ params }) => params[name]))];
}

async function createUnlinkedPurchase(context: CheckContext<Gym>): Promise<Purchase> {
  const { application } = await context.getInstance();
  return createPlanPurchase(context, await application.enrolMember(null));
}

export const paymentChecks: Checks<Gym> = {
  'trade-is-for-member': async (context) => {
    const member = await (await context.getInstance()).application.enrolMember();
    const purchase = await createPlanPurchase(context, member);
    const extraFields = { buyer_id: createBuyerId(), alipay_user_id: createBuyerId() };
    const attempt = await purchase.requestPayment({ extraFields });
    // Rejecting unknown fields is as correct as ignoring them.
    await (isSuccess(attempt.response) ? attempt : await purchase.startPayment()).approve();
    expectEqual("The trade's buyer_id", await listParameterValues(purchase, 'buyer_id'), [member.buyerId]);
  },

  'unlinked-member-rejected': async (context) =>
    expectPaymentRejected('For a member with no Alipay id', await createUnlinkedPurchase(context)),

  'repeated-request-can-be-paid': withPurchase(async (purchase) => {
    await purchase.startPayment();
    await purchase.pay();
  }),

  'status-member-unlinked': async (context) => {
    const { response } = await (await createUnlinkedPurchase(context)).requestPayment();
    expectStatus('The status', response, 409);
  },

  'field-product-code': withPurchase(async (purchase) => {
    await (await purchase.startPayment()).approve();
    expectEqual("The trade's product_code", await listParameterValues(purchase, 'product_code'), ['JSAPI_PAY']);
  }),
};
