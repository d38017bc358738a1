// One item for each documented field and label. No other check of the kit depends on them.
import assert from 'node:assert';
import type { PaymentState } from '../adapter.ts';
import { type CheckContext, type Checks, withPurchase } from '../context.ts';
import { expectEqual } from '../expect.ts';
import { getJsonField } from '../products.ts';
import { createRefundRequest, type Purchase } from '../purchase.ts';
import { waitUntil } from '../wait.ts';

async function expectLabel(situation: string, { order }: Purchase, { project }: CheckContext, state: PaymentState) {
  assert(order.getPaymentLabel, 'The adapter has no getPaymentLabel');
  const expectedLabel = project.paymentLabels?.[state] ?? state;
  expectEqual(`${situation}, the payment's state`, await order.getPaymentLabel(), expectedLabel);
}

export const labelChecks: Checks = {
  'field-offer': withPurchase(async (purchase) => {
    const { offerPath = [] } = purchase.product;
    const attempt = await purchase.startPayment();
    await attempt.approve();
    expectEqual(`The field ${offerPath.join('.')}`, getJsonField(attempt.response, offerPath), attempt.offer);
  }),

  'label-none': withPurchase((purchase, context) => expectLabel('Before any payment', purchase, context, 'none')),

  'label-pending': withPurchase(async (purchase, context) => {
    const attempt = await purchase.startPayment({ isUnopened: true });
    await purchase.waitForQueries('While queries fail', { kind: 'unknown', effect: false });
    await expectLabel('While the buyer has not paid', purchase, context, 'pending').finally(attempt.approve);
  }),

  'label-paid': withPurchase(async (purchase, context) => {
    await purchase.pay();
    await expectLabel('After the payment', purchase, context, 'paid');
    await purchase.requestRefund(createRefundRequest(purchase.fen));
    await expectLabel('After a request for a full refund', purchase, context, 'paid');
  }),

  'label-failed': withPurchase(async (purchase, context) => {
    await purchase.startPayment();
    await purchase.cancelPaymentOrOrder();
    await purchase.waitUntilClosed();
    await waitUntil(() => expectLabel('After a cancellation', purchase, context, 'failed'));
  }),
};
