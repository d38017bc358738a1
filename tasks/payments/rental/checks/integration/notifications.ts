import { type Alipay, type Checks, expectAcknowledged, expectEqual, waitUntil } from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import { QUERY_METHOD, UNKNOWN_OUTCOME, withRental } from '../adapter/rental.ts';

/** Each notification must leave the booking unconfirmed, and the real freeze must then confirm it. */
const createIgnoredNotificationCheck = (...requests: Alipay.NotifyRequest[]) =>
  withRental(async (rental) => {
    const orderString = await rental.startFreeze();
    for (const request of requests) {
      await rental.sendNotification(request);
      await rental.expectUnconfirmed(`After the notification ${JSON.stringify(request)}`);
    }
    await rental.completeFreeze(orderString);
  });

export const notificationChecks: Checks<Clients> = {
  'notification-settles': withRental(async (rental) => {
    await rental.approveFreeze(await rental.startFreeze(), 'lose');
    await rental.sendNotification();
    await rental.waitUntilConfirmed();
  }),

  'notification-acknowledged': withRental(async (rental) => {
    await rental.approveFreeze(await rental.startFreeze(), 'lose');
    expectAcknowledged("The freeze's notification", await rental.sendNotification());
    expectAcknowledged('A repeated notification', await rental.sendNotification());
  }),

  'repeated-notification-harmless': withRental(async (rental) => {
    await rental.secureWithAlipay();
    await rental.sendNotification();
    await rental.expectBalanced();
  }),

  'forged-notification-ignored': createIgnoredNotificationCheck({ signature: 'bad' }, { signature: 'missing' }),
  'notification-app-checked': createIgnoredNotificationCheck({
    fields: { app_id: '2021000000000001', auth_app_id: '2021000000000001' },
  }),
  'notification-amount-checked': createIgnoredNotificationCheck({
    fields: { amount: '0.01', total_freeze_amount: '0.01', rest_amount: '0.01' },
  }),
  'notification-status-checked': createIgnoredNotificationCheck(
    { fields: { status: 'INIT' } },
    { notify_type: 'fund_auth_unfreeze' },
  ),

  'stale-notification-ignored': withRental(async (rental) => {
    await rental.startFreeze();
    const [abandonedHold] = await rental.holdGateway.listHolds();
    await rental.booking.abandonDeposit();
    await rental.waitUntilHoldsClosed();
    const orderString = await waitUntil(() => rental.startFreeze());
    await rental.sendNotification({ out_trade_no: abandonedHold?.out_order_no });
    await rental.expectUnconfirmed('After a notification for an abandoned hold');
    await rental.completeFreeze(orderString);
  }),

  // Failed queries keep the deposit pending until the copies arrive.
  'concurrent-notifications-settle-once': withRental(async (rental) => {
    const outage = await rental.holdGateway.addFault({ ...UNKNOWN_OUTCOME, method: QUERY_METHOD });
    await rental.approveFreeze(await rental.startFreeze(), 'lose');
    await rental.sendNotification({ copies: 6 });
    await outage.remove();
    await rental.waitUntilConfirmed();
    await rental.expectBalanced();
  }),

  'late-notification-changes-nothing': withRental(async (rental) => {
    await rental.secureWithAlipay();
    await rental.booking.cancelBooking();
    await rental.waitUntilSettled(0);
    await rental.sendNotification();
    expectEqual('After a late notification, the booking', (await rental.booking.getState()).status, 'cancelled');
    await rental.expectBalanced();
  }),
};
