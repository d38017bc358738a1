// Who may refund a booking, when a refund is final, and what it does to the booking's receipts, seats and tickets.
import {
  allowTimeFor,
  type Checks,
  createRefundRequest,
  expect,
  expectEqual,
  expectSuccess,
  isSuccess,
  type Purchase,
  waitUntilHeld,
  withPaidPurchase,
} from 'rubricon/payment-kit';
import { getBooking } from '../adapter.ts';

const method = 'alipay.trade.refund';

const refundAllButOneFen = (purchase: Purchase) => purchase.completeRefund(createRefundRequest(purchase.fen - 1));
const refundLastFen = (purchase: Purchase) => purchase.completeRefund(createRefundRequest(1), purchase.fen);

/** Refunds the total in two parts, and returns the ticket codes that the booking had before. */
export async function refundTotal(purchase: Purchase): Promise<string[]> {
  const ticketCodes = await getBooking(purchase).listTicketCodes();
  await refundAllButOneFen(purchase);
  await refundLastFen(purchase);
  return ticketCodes;
}

export const refundChecks: Checks = {
  'clerk-cannot-refund': withPaidPurchase(async (purchase) => {
    const request = createRefundRequest(purchase.fen);
    await purchase.expectNoCall('For a clerk', method, () => getBooking(purchase).refund(request, 'clerk'));
    await purchase.completeRefund(request);
  }),

  // A manager who gets status 502 makes a new refund. The duplicate may either wait or stay unconfirmed.
  'rejected-duplicate-refund-not-final': withPaidPurchase(async (purchase) => {
    const { gateway } = purchase;
    const request = purchase.createPartialRefund(0.3);
    const hold = await gateway.addFault({ kind: 'hold', method, times: 1 });
    const original = purchase.requestRefund(request);
    await waitUntilHeld(hold);
    const rejection = await gateway.addFault({ kind: 'refuse', method, sub_code: 'ACQ.ACCESS_FORBIDDEN' });
    const duplicate = purchase.requestRefund(request);
    // The duplicate causes two calls, the refund and its query.
    for (let callCount = 0; callCount < 2; callCount++) await allowTimeFor(purchase.process, duplicate);
    await rejection.remove();
    await hold.remove();
    const [, { status }] = await Promise.all([original, duplicate]);
    expect(status !== 502, 'A duplicate was reported as rejected while the original refund was in transit');
    await purchase.completeRefund(request);
  }),

  'partial-refund-keeps-booking': withPaidPurchase(async (purchase) => {
    const booking = getBooking(purchase);
    const ticketCodes = await booking.listTicketCodes();
    await refundAllButOneFen(purchase);
    for (const code of ticketCodes) {
      expectSuccess('Admitting a ticket after a partial refund', await booking.admitTicket(code));
    }
    expect(!isSuccess(await booking.reserveSameSeats()), 'Another customer can book the seats after a partial refund');
  }),

  'full-refund-frees-seats': withPaidPurchase(async (purchase) => {
    await refundTotal(purchase);
    expectSuccess('Booking the seats after a full refund', await getBooking(purchase).reserveSameSeats());
  }),

  'full-refund-revokes-tickets': withPaidPurchase(async (purchase) => {
    for (const code of await refundTotal(purchase)) {
      expect(!isSuccess(await getBooking(purchase).admitTicket(code)), 'A ticket is admitted after a full refund');
    }
  }),

  'label-refunded': withPaidPurchase(async (purchase) => {
    const readStatus = async () => (await getBooking(purchase).readBooking()).status;
    await refundAllButOneFen(purchase);
    expectEqual("After a partial refund, the booking's status", await readStatus(), 'confirmed');
    await refundLastFen(purchase);
    expectEqual("After a full refund, the booking's status", await readStatus(), 'refunded');
  }),

  'field-refunded-tickets': withPaidPurchase(async (purchase) => {
    const ticketCodes = await refundTotal(purchase);
    expectEqual('The ticket codes after a full refund', await getBooking(purchase).listTicketCodes(), ticketCodes);
  }),

  'field-refund-receipt': withPaidPurchase(async (purchase) => {
    await refundAllButOneFen(purchase);
    const { receipts } = await getBooking(purchase).readBooking();
    const channels = receipts.filter(({ amount }) => amount < 0).map(({ channel }) => channel);
    expectEqual('The channels of the receipts with a negative amount', channels, ['alipay']);
  }),
};
