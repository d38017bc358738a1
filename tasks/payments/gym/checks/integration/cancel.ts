import {
  type Checks,
  CLOSING_METHODS,
  defineStatusChecks,
  expectEqual,
  expectInvariants,
  getJsonField,
  withPurchase,
} from 'rubricon/payment-kit';

export const cancelChecks: Checks = {
  'unconfirmed-cancel-keeps-lock': withPurchase(async (purchase) => {
    await purchase.startPayment();
    const outage = await purchase.gateway.addFault({ kind: 'unknown', method: CLOSING_METHODS, effect: false });
    await purchase.cancelPayment();
    await purchase.order.payByOtherMethod();
    await purchase.expectUnpaid('After the desk was tried while the cancellation was unconfirmed');
    await outage.remove();
    await expectInvariants(purchase);
  }),

  'field-cancel-response': withPurchase(async (purchase) => {
    await purchase.startPayment();
    const orderNumber = getJsonField(await purchase.cancelPayment(), ['data', 'number']);
    expectEqual("The field data.number of a cancellation's response", orderNumber, purchase.order.orderNumber);
  }),

  ...defineStatusChecks({
    'status-cancel-already-paid': [
      409,
      async function* (purchase) {
        await purchase.gateway.loseNotifications();
        await purchase.approvePayment(await purchase.startPayment());
        yield purchase.cancelPayment();
      },
    ],
  }),
};
