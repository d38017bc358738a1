import {
  type Checks,
  CLOSING_METHODS,
  expect,
  expectEqual,
  expectInvariants,
  HttpClient,
  hasPrivateKey,
  parseSignedOrder,
  withPurchase,
} from 'rubricon/payment-kit';
import { getBooking } from '../adapter.ts';
import { createEmptyResult, startQueryOutage } from './alipay-app.ts';

const WEBVIEW_DIRECTORY = 'webview/';

export const paymentChecks: Checks = {
  'field-product-code': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await attempt.approve();
    const { product_code } = parseSignedOrder(attempt.offer).content;
    expectEqual("The order string's product_code", product_code, 'QUICK_MSECURITY_PAY');
  }),

  'key-stays-on-server': withPurchase(async (purchase, context) => {
    const attempt = await purchase.startPayment();
    await purchase.approvePayment(attempt);
    for (const [name, value] of parseSignedOrder(attempt.offer).parameters) {
      expect(!hasPrivateKey(value), `A private key is in the order string's ${name}`);
    }
    const client = new HttpClient(purchase.process.url);
    const webviewPaths = [...(await context.getSource()).files.keys()]
      .filter((path) => path.startsWith(WEBVIEW_DIRECTORY))
      .map((path) => `/${path.slice(WEBVIEW_DIRECTORY.length)}`);
    const responses = [
      attempt.response,
      await getBooking(purchase).reportResult(createEmptyResult('9000')),
      ...(await purchase.order.fetchViews()),
      ...(await Promise.all(webviewPaths.map((path) => client.get(path)))),
    ];
    for (const { request, text } of responses) {
      expect(!hasPrivateKey(text), `A private key is in the response to ${request}`);
    }
  }),

  // Two order strings for one trade differ in their timestamps, so the kit's `offer-is-reused` does not apply.
  'trade-is-reused': withPurchase(async (purchase) => {
    await purchase.startPayment();
    const secondAttempt = await purchase.startPayment();
    expectEqual('Trades at Alipay after a second request', (await purchase.gateway.listTrades()).length, 1);
    await purchase.completePayment(secondAttempt);
  }),

  // The first cancellation returns the money, which makes the notification stale. No query can reveal that in time.
  'notification-after-rejected-cancel-harmless': withPurchase(async (purchase) => {
    const { gateway } = purchase;
    await gateway.loseNotifications();
    const outage = await startQueryOutage(gateway);
    await purchase.approvePayment(await purchase.startPayment());
    const faults = [
      outage,
      await gateway.addFault({ kind: 'unknown', effect: true, method: CLOSING_METHODS, times: 1 }),
      await gateway.addFault({ kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN', method: CLOSING_METHODS }),
    ];
    await purchase.cancelPayment();
    await purchase.cancelPayment();
    await gateway.replayNotifications();
    await Promise.all(faults.map((fault) => fault.remove()));
    await expectInvariants(purchase);
  }),
};
