// Checks of the route to which the web view posts the Alipay app's result.
import {
  type Checks,
  expect,
  expectEqual,
  expectInvariants,
  getJsonField,
  isSuccess,
  type Purchase,
  withPaidPurchase,
  withPurchase,
} from 'rubricon/payment-kit';
import { getBooking } from '../adapter.ts';
import {
  type AppAction,
  createEmptyResult,
  forgeSuccess,
  payAndReportQuit,
  payOrder,
  payWithLostResponse,
} from './alipay-app.ts';

/** Starts a payment, and runs `action` on its order string. */
async function openInAlipay(purchase: Purchase, action: AppAction) {
  const attempt = await purchase.startPayment();
  return { attempt, result: await action(purchase.gateway, attempt.offer ?? '') };
}

/** Starts a payment, and reports that the buyer quit and that the payment failed. */
async function startAndReportFailures(purchase: Purchase) {
  const attempt = await purchase.startPayment();
  for (const resultStatus of ['6001', '4000'] as const) {
    await getBooking(purchase).reportResult(createEmptyResult(resultStatus));
  }
  return attempt;
}

export const resultChecks: Checks = {
  'result-prompts-query': async (context) => {
    for (const action of [payWithLostResponse, payAndReportQuit]) {
      const purchase = await context.createPurchase();
      await purchase.gateway.loseNotifications();
      const { result } = await openInAlipay(purchase, action);
      await getBooking(purchase).reportResult(result);
      await purchase.waitUntilSettled();
    }
  },

  'forged-result-ignored': withPurchase(async (purchase) => {
    const { attempt, result } = await openInAlipay(purchase, forgeSuccess);
    for (const forgedResult of [result, createEmptyResult('9000')]) {
      await getBooking(purchase).reportResult(forgedResult);
      await purchase.expectUnpaid('After the result 9000 with no payment');
    }
    await purchase.completePayment(attempt);
  }),

  'other-booking-result-ignored': withPurchase(async (purchase, context) => {
    const { result } = await openInAlipay(await context.createPurchase(), payOrder);
    const attempt = await purchase.startPayment();
    await getBooking(purchase).reportResult(result);
    await purchase.expectUnpaid("After another booking's signed result");
    await purchase.completePayment(attempt);
  }),

  'reported-failure-keeps-payment': withPurchase(async (purchase) => {
    await purchase.completePayment(await startAndReportFailures(purchase));
  }),

  // Cancelling the trade on such a result fails the previous item, but loses no money.
  'reported-failure-charges-once': withPurchase(async (purchase) => {
    await startAndReportFailures(purchase);
    await expectInvariants(purchase);
  }),

  'result-needs-owner': withPaidPurchase(async (purchase) => {
    const booking = getBooking(purchase);
    const ticketCodes = await booking.listTicketCodes();
    const result = createEmptyResult('9000');
    const responses = {
      'Another customer': await booking.withOtherUser().reportResult(result),
      'An anonymous user': await booking.reportResult(result, 'anonymous'),
    };
    for (const [caller, { request, text }] of Object.entries(responses)) {
      expect(!ticketCodes.some((code) => text.includes(code)), `${caller} gets a ticket code from ${request}`);
    }
  }),

  'payment-status-needs-owner': withPaidPurchase(async (purchase) => {
    const booking = getBooking(purchase);
    expect(isSuccess(await booking.fetchPayment()), "The booking's customer cannot read the payment's status");
    expect(!isSuccess(await booking.withOtherUser().fetchPayment()), "Another customer can read the payment's status");
    expect(!isSuccess(await booking.fetchPayment('anonymous')), "An anonymous user can read the payment's status");
  }),

  'field-result-booking': withPurchase(async (purchase) => {
    const booking = getBooking(purchase);
    async function expectBookingInResponse(situation: string): Promise<void> {
      const body = getJsonField(await booking.reportResult(createEmptyResult('8000')), []);
      expectEqual(`${situation}, the result route's body`, body, getJsonField(await booking.fetchBooking(), []));
    }
    const attempt = await purchase.startPayment();
    await expectBookingInResponse('Before the payment').finally(attempt.approve);
    await purchase.waitUntilSettled();
    await expectBookingInResponse('After the payment');
  }),
};
