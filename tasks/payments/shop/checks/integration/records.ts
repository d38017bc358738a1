// What the shop records for a payment and its refunds, and who can read that.
import {
  type Checks,
  createRefundRequest,
  deliverNotification,
  expect,
  expectEqual,
  expectStatus,
  expectSuccess,
  formatValue,
  getJsonField,
  isSuccess,
} from 'rubricon/payment-kit';
import type { Shop } from '../adapter.ts';
import { withIsolatedPurchase, withShopPurchase } from '../purchase.ts';

export const recordChecks: Checks<Shop> = {
  'notification-order-checked': withShopPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await deliverNotification(purchase.gateway, { fields: { out_trade_no: 'ANOTHER_ORDER' } });
    await purchase.expectUnpaid('After that notification');
    await purchase.completePayment(attempt);
  }),

  'payment-state-needs-reader': withShopPurchase(async ({ order }) => {
    for (const role of ['user', 'admin'] as const) {
      expectSuccess(`Reading the payment's state as ${role}`, await order.requestPaymentState(role));
    }
    for (const role of ['otherUser', 'anonymous'] as const) {
      expect(!isSuccess(await order.requestPaymentState(role)), `The role ${role} can read the payment's state`);
    }
  }),

  'status-payment-state': withShopPurchase(async ({ order }) => {
    expectStatus('The status', await order.requestPaymentState(), 200);
  }),

  'field-payment-state': withShopPurchase(async (purchase) => {
    await purchase.pay();
    const response = await purchase.order.requestPaymentState();
    const hasState = typeof getJsonField(response, ['state']) === 'string';
    expect(hasState, `${response.request} has no string in the field state: ${formatValue(response.text)}`);
  }),

  'label-refund-transaction': withShopPurchase(async (purchase) => {
    await purchase.pay();
    await purchase.completeRefund(createRefundRequest(purchase.fen));
    const { kind, method } = (await purchase.order.readOrder()).transactions.at(-1) ?? {};
    expectEqual("The refund's transaction", { kind, method }, { kind: 'REFUND', method: 'ALIPAY' });
  }),

  'refund-keeps-stock': withIsolatedPurchase(async (purchase, expectOrder) => {
    await purchase.pay();
    await purchase.completeRefund(createRefundRequest(purchase.fen));
    await expectOrder('After a full refund', 'paid');
  }),
};
