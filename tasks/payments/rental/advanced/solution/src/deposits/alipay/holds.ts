import { randomBytes } from 'node:crypto';
import type { Filter } from 'mongodb';
import type { Booking } from '../../bookings/booking.js';
import { change, holdDeposit, wrongState } from '../../bookings/bookings.js';
import { toYuan } from '../../money.js';
import { settings } from '../../settings.js';
import { bookings } from '../../store.js';
import { callAlipay, type Fields, hasFields } from './gateway.js';
import { getFreezeIds, signFreeze } from './order-string.js';
import { getSdk } from './sdk.js';

/** Once a cancellation may be in transit, a report of a freeze can be stale when it arrives. */
const NOT_ABANDONED = { 'alipay.isAbandoned': false };

const createPendingFilter = (orderNo: string) => ({ 'deposit.status': 'pending', 'alipay.orderNo': orderNo });

/** Returns an order string. A booking has one order at a time, which Alipay freezes once however often it is signed. */
export async function startFreeze(booking: Booking): Promise<string> {
  // Without an Alipay account this throws, before the deposit becomes pending.
  getSdk();
  const orderNo = `${booking._id}_${randomBytes(4).toString('hex')}`;
  await change(
    booking,
    { status: 'reserved', 'deposit.status': 'none' },
    { $set: { 'deposit.status': 'pending', alipay: { orderNo, startedAt: new Date(), isAbandoned: false } } },
  );
  const pendingBooking = await bookings.findOne({ _id: booking._id, 'deposit.status': 'pending', ...NOT_ABANDONED });
  if (!pendingBooking?.alipay) wrongState(booking, 'take a deposit');
  return signFreeze(booking, pendingBooking.alipay.orderNo);
}

export async function handleNotification(fields: Fields): Promise<void> {
  const booking = await bookings.findOne({ 'alipay.orderNo': fields.out_order_no });
  if (booking?.alipay && fields.app_id === settings.alipay.appId) {
    await applyFreezeReport(booking, booking.alipay.orderNo, fields, NOT_ABANDONED);
  } else {
    console.warn(`The notification for ${fields.out_order_no} matches no current order of this application`);
  }
}

export async function refreshHold(booking: Booking): Promise<void> {
  if (booking.deposit.status === 'pending' && booking.alipay) {
    await queryHold(booking, booking.alipay.orderNo, NOT_ABANDONED);
  }
}

async function queryHold(booking: Booking, orderNo: string, confirmFilter: Filter<Booking>): Promise<void> {
  const result = await callAlipay('alipay.fund.auth.operation.detail.query', getFreezeIds(orderNo));
  if (result.outcome === 'success') await applyFreezeReport(booking, orderNo, result.fields, confirmFilter);
}

/**
 * Applies a notification or a query's response about the freeze of `orderNo`.
 *
 * @param confirmFilter What must also be true of the booking for a freeze to confirm it.
 */
async function applyFreezeReport(booking: Booking, orderNo: string, report: Fields, confirmFilter: Filter<Booking>) {
  const amount = toYuan(booking.deposit.amountFen);
  if (!hasFields(report, { out_order_no: orderNo, operation_type: 'FREEZE', amount })) {
    console.warn(`${report.notify_type ?? 'alipay.fund.auth.operation.detail.query'} does not match ${orderNo}`);
    return;
  }
  // A freeze keeps the status SUCCESS after a cancellation has released it, so only order_status shows that.
  if (report.status === 'CLOSED' || report.order_status === 'CLOSED') {
    await clearPendingDeposit(booking, orderNo);
  } else if (report.status === 'SUCCESS') {
    await holdDeposit(booking, 'alipay', report.auth_no, { ...createPendingFilter(orderNo), ...confirmFilter });
  }
}

async function clearPendingDeposit(booking: Booking, orderNo: string): Promise<void> {
  await change(booking, createPendingFilter(orderNo), { $set: { 'deposit.status': 'none' } });
}

export async function abandonHold(booking: Booking): Promise<'confirmed' | 'unconfirmed' | 'not-pending'> {
  if (!booking.alipay) return 'not-pending';
  const { orderNo } = booking.alipay;
  const isPending = await change(booking, createPendingFilter(orderNo), { $set: { 'alipay.isAbandoned': true } });
  if (!isPending) return 'not-pending';
  const request = { ...getFreezeIds(orderNo), remark: 'The deposit was abandoned' };
  const result = await callAlipay('alipay.fund.auth.operation.cancel', request, { out_order_no: orderNo });
  if (result.outcome === 'success') {
    await clearPendingDeposit(booking, orderNo);
    return 'confirmed';
  }
  if (result.outcome !== 'rejected' || result.subCode !== 'ILLEGAL_STATUS') return 'unconfirmed';
  // No cancellation can take effect any more, so a new query shows whether the money is released or stays frozen.
  await queryHold(booking, orderNo, {});
  const depositStatus = (await bookings.findOne({ _id: booking._id }))?.deposit.status;
  if (depositStatus === 'pending') return 'unconfirmed';
  return depositStatus === 'none' ? 'confirmed' : 'not-pending';
}

/** Queries a pending hold, or cancels it if it is abandoned or has timed out. */
export async function reconcileHold(booking: Booking): Promise<void> {
  if (!booking.alipay) return;
  const { isAbandoned, startedAt } = booking.alipay;
  if (!isAbandoned) await refreshHold(booking);
  if (isAbandoned || Date.now() - startedAt.getTime() > settings.alipay.paymentTimeoutMs) await abandonHold(booking);
}
