import { randomBytes } from 'node:crypto';
import type { Booking } from '../../bookings/booking.js';
import { change, holdDeposit, wrongState } from '../../bookings/bookings.js';
import { toYuan } from '../../money.js';
import { bookings } from '../../store.js';
import { callAlipay, type Fields } from './gateway.js';
import { getFreezeIds, signFreeze } from './order-string.js';

/** Returns an order string. Each has a new number, because Alipay closes an order that waits too long for consent. */
export async function startFreeze(booking: Booking): Promise<string> {
  const orderNo = `${booking._id}_${randomBytes(4).toString('hex')}`;
  const orderString = signFreeze(booking, orderNo);
  const updatedBooking = await change(booking, { status: 'reserved' }, { $push: { alipayOrders: orderNo } });
  return updatedBooking ? orderString : wrongState(booking, 'take a deposit');
}

export async function handleNotification(fields: Fields): Promise<void> {
  const booking = await bookings.findOne({ alipayOrders: fields.out_order_no });
  if (booking) await applyOperation(booking, fields);
}

export async function refreshHold(booking: Booking): Promise<void> {
  if (booking.status !== 'reserved') return;
  for (const orderNo of booking.alipayOrders ?? []) {
    await applyOperation(booking, await callAlipay('alipay.fund.auth.operation.detail.query', getFreezeIds(orderNo)));
  }
}

async function applyOperation(booking: Booking, operation: Fields): Promise<void> {
  if (operation.operation_type !== 'FREEZE' || operation.status !== 'SUCCESS') return;
  if (operation.amount !== toYuan(booking.deposit.amountFen)) return;
  await holdDeposit(booking, 'alipay', operation.auth_no);
}
