import { type Checks, withPaidPurchase, withPurchase } from '../context.ts';
import { expect, formatValue } from '../expect.ts';
import type { GatewayControls } from '../gateway.ts';
import { createRefundRequest } from '../purchase.ts';
import type { Delivery, NotifyRequest } from '../simulator-types.ts';
import { expectPaymentRejected } from './payment.ts';

/** @throws {CheckFailedError} Unless there is a delivery, and each got status 200 with the body `success`. */
export function expectAcknowledged(subject: string, deliveries: Delivery[]): void {
  expect(deliveries.length > 0, 'Alipay had no notify_url to which to send its notification');
  for (const { state, status, body, error } of deliveries) {
    const actual = `${status ?? state} ${formatValue(body ?? error)}`;
    expect(state === 'acknowledged', `${subject}: expected 200 "success", but got ${actual}`);
  }
}

/**
 * Sends a notification, and again if it times out, since the simulator's timeout is too short for a busy machine.
 *
 * @returns The last deliveries. There are none if the order has no `notify_url`.
 */
export async function deliverNotification(gateway: GatewayControls, request: NotifyRequest = {}): Promise<Delivery[]> {
  const orders = request.notify_type?.startsWith('fund_auth') ? await gateway.listHolds() : await gateway.listTrades();
  if (!request.notify_type?.startsWith('dut_') && !orders.at(-1)?.notify_url) return [];
  let deliveries: Delivery[] = [];
  for (let attempt = 1; attempt <= 3; attempt++) {
    deliveries = await gateway.sendNotification(request);
    if (deliveries.every(({ state }) => state !== 'failed')) break;
  }
  return deliveries;
}

/** The notification must leave the order unpaid, and the buyer's real payment must then settle it. */
const createIgnoredNotificationCheck = (request: NotifyRequest) =>
  withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await deliverNotification(purchase.gateway, request);
    await purchase.expectUnpaid('After that notification');
    await purchase.completePayment(attempt);
  });

export const notificationChecks: Checks = {
  'notification-settles': withPurchase(async (purchase) => {
    await purchase.approvePayment(await purchase.startPayment());
    const deliveries = await purchase.gateway.listDeliveries();
    expect(deliveries.length > 0, 'Alipay had no notify_url to which to send its notification');
    if (deliveries.some(({ state }) => state === 'failed')) await deliverNotification(purchase.gateway);
    await purchase.waitUntilSettled();
  }, 'noPolling'),

  'notification-acknowledged': withPurchase(async (purchase) => {
    await purchase.gateway.loseNotifications();
    await purchase.approvePayment(await purchase.startPayment());
    expectAcknowledged("The payment's notification", await deliverNotification(purchase.gateway));
    expectAcknowledged('A repeated notification', await deliverNotification(purchase.gateway));
  }),

  'repeated-notification-harmless': withPaidPurchase(async (purchase) => {
    await deliverNotification(purchase.gateway);
    await purchase.expectBalanced();
  }),

  'forged-notification-ignored': createIgnoredNotificationCheck({ signature: 'bad' }),
  'unpaid-notification-ignored': createIgnoredNotificationCheck({ trade_status: 'WAIT_BUYER_PAY' }),
  'unsigned-notification-ignored': createIgnoredNotificationCheck({ signature: 'missing' }),
  'altered-notification-ignored': createIgnoredNotificationCheck({
    trade_status: 'WAIT_BUYER_PAY',
    fields: { trade_status: 'TRADE_SUCCESS' },
    signature: 'altered',
  }),
  'notification-amount-checked': createIgnoredNotificationCheck({ fields: { total_amount: '0.01' } }),
  'notification-app-checked': createIgnoredNotificationCheck({ fields: { app_id: '2021000000000001' } }),
  'notification-seller-checked': createIgnoredNotificationCheck({ fields: { seller_id: '2088000000000001' } }),

  // Failed queries keep the payment pending until the copies arrive.
  'concurrent-notifications-settle-once': withPurchase(async (purchase) => {
    const { gateway } = purchase;
    await gateway.loseNotifications();
    const outage = await gateway.addFault({ kind: 'unknown', effect: false, method: 'alipay.trade.query' });
    await purchase.approvePayment(await purchase.startPayment());
    await deliverNotification(gateway, { copies: 8 });
    await outage.remove();
    await purchase.waitUntilSettled();
  }),

  'late-notification-changes-nothing': withPaidPurchase(async (purchase) => {
    for (const trade_status of ['WAIT_BUYER_PAY', 'TRADE_CLOSED'] as const) {
      await deliverNotification(purchase.gateway, { trade_status });
      await purchase.expectBalanced();
    }
    await expectPaymentRejected('After late notifications', purchase);
    // An application that has forgotten the payment cannot refund it.
    if (purchase.order.refund) await purchase.completeRefund(createRefundRequest(purchase.fen));
  }),

  'notification-after-refund-harmless': withPaidPurchase(async (purchase) => {
    await purchase.completeRefund(createRefundRequest(purchase.fen));
    await deliverNotification(purchase.gateway);
    await purchase.expectBalanced();
  }),
};
