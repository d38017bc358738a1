import {
  type Checks,
  createRefundRequest,
  defineStatusChecks,
  deliverNotification,
  expect,
  expectEqual,
  expectSuccess,
  getJsonField,
  type Purchase,
  parseSignedOrder,
} from 'rubricon/payment-kit';
import { type Appointment, type Clinic, countMessages, withAppointment } from '../adapter.ts';

async function payAndRefund(purchase: Purchase): Promise<void> {
  await purchase.pay();
  await purchase.completeRefund(createRefundRequest(purchase.fen));
}

const withRefundedAppointment = (callback: (purchase: Purchase<Appointment>) => Promise<void>) =>
  withAppointment(async (purchase) => {
    await payAndRefund(purchase);
    await callback(purchase);
  });

async function expectAppointmentEnded(situation: string, purchase: Purchase<Appointment>): Promise<void> {
  const { status } = await purchase.order.readRecord();
  expect(status !== 'booked' && status !== 'confirmed', `${situation}, the appointment is ${status}`);
  await purchase.expectRefunded(purchase.fen);
}

export const refundChecks: Checks<Clinic> = {
  'refund-ends-appointment': withRefundedAppointment((purchase) => expectAppointmentEnded('After a refund', purchase)),

  'refund-frees-slot': withRefundedAppointment(async ({ order }) => {
    expectSuccess('Booking the slot of a refunded appointment', await order.rebookSlot());
  }),

  'refund-sends-one-message': withRefundedAppointment(async (purchase) => {
    await purchase.requestRefund(createRefundRequest(purchase.fen));
    expectEqual('Cancellation messages', countMessages(await purchase.order.readRecord(), 'cancellation'), 1);
  }),

  'refund-is-final': withAppointment(async (purchase) => {
    const { gateway, order } = purchase;
    const { offer: url = '' } = await purchase.startPayment();
    const { redirect_url: returnUrl } = await gateway.useCashier({ url });
    await purchase.waitUntilSettled();
    await purchase.completeRefund(createRefundRequest(purchase.fen));
    await deliverNotification(gateway);
    for (const lateUrl of [returnUrl, parseSignedOrder(url).content.quit_url]) {
      if (lateUrl) await order.visitUrl(lateUrl);
    }
    await (await purchase.requestPayment()).approve();
    await order.payByOtherMethod();
    await expectAppointmentEnded('After a late notification, return, quit and payment', purchase);
  }),

  'label-refunded': withRefundedAppointment(async ({ order }) => {
    expectEqual("The appointment's status", (await order.readRecord()).status, 'refunded');
  }),

  'label-refund-receipt': withRefundedAppointment(async ({ order, fen }) => {
    const receipts = (await order.readRecord()).receipts.map(({ method, amount }) => ({ method, fen: amount }));
    expectEqual('The receipts', receipts, [
      { method: 'alipay', fen },
      { method: 'alipay', fen: -fen },
    ]);
  }),

  'field-refund-response': withRefundedAppointment(async (purchase) => {
    const response = await purchase.requestRefund(createRefundRequest(purchase.fen));
    expectEqual("The field code of a refund's response", getJsonField(response, ['code']), purchase.order.orderNumber);
  }),

  ...defineStatusChecks({
    'status-payment-refunded': [
      409,
      async function* (purchase) {
        await payAndRefund(purchase);
        yield (await purchase.requestPayment()).response;
      },
    ],
  }),
};
