// The documented statuses that the kit's `status-*` items do not cover.
import { createRefundRequest, defineStatusChecks } from 'rubricon/payment-kit';
import { getBooking } from '../adapter.ts';
import { createEmptyResult } from './alipay-app.ts';
import { refundTotal } from './refunds.ts';

const RESULT = createEmptyResult('8000');

export const statusChecks = defineStatusChecks({
  'status-result-accepted': [
    200,
    async function* (purchase) {
      const booking = getBooking(purchase);
      const attempt = await purchase.startPayment();
      const responses = [await booking.reportResult(RESULT)];
      const outage = await purchase.gateway.addFault({ kind: 'lose-request', method: 'alipay.trade.query' });
      responses.push(await booking.reportResult(RESULT));
      await outage.remove();
      await attempt.approve();
      yield* [...responses, await booking.reportResult(RESULT)];
    },
  ],
  'status-result-anonymous': [
    401,
    async function* (purchase) {
      yield getBooking(purchase).reportResult(RESULT, 'anonymous');
    },
  ],
  'status-result-not-found': [
    404,
    async function* (purchase) {
      const booking = getBooking(purchase);
      yield booking.withOtherUser().reportResult(RESULT);
      yield booking.withUnknownId().reportResult(RESULT);
    },
  ],
  'status-payment-read': [
    200,
    async function* (purchase) {
      yield getBooking(purchase).fetchPayment();
    },
  ],
  'status-payment-read-anonymous': [
    401,
    async function* (purchase) {
      yield getBooking(purchase).fetchPayment('anonymous');
    },
  ],
  'status-payment-not-found': [
    404,
    async function* (purchase) {
      const booking = getBooking(purchase);
      for (const inaccessibleBooking of [booking.withOtherUser(), booking.withUnknownId()]) {
        yield inaccessibleBooking.fetchPayment();
        yield inaccessibleBooking.cancelPayment();
        yield inaccessibleBooking.requestPayment({});
        yield inaccessibleBooking.reportResult(RESULT);
      }
    },
  ],
  'status-refund-by-clerk': [
    403,
    async function* (purchase) {
      await purchase.pay();
      yield getBooking(purchase).refund(createRefundRequest(1), 'clerk');
    },
  ],
  'status-admission-refunded': [
    409,
    async function* (purchase) {
      await purchase.pay();
      for (const code of await refundTotal(purchase)) yield getBooking(purchase).admitTicket(code);
    },
  ],
});
