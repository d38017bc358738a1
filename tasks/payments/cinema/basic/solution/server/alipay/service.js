const bookings = require('../bookings/service');
const { db } = require('../lib/db');
const { callAlipay } = require('./gateway');
const { isSignedByAlipay, signOrder } = require('./sdk');

const PAID_STATUSES = ['TRADE_SUCCESS', 'TRADE_FINISHED'];

/** The booking's reference is its out_trade_no, so Alipay accepts only one payment however many orders we sign. */
function createOrderString(booking) {
  bookings.assertReserved(booking);
  const { reference, total } = booking;
  return signOrder({ out_trade_no: reference, total_amount: total, subject: `Lantern Cinema ${reference}` });
}

function applyTrade(bookingId, { trade_status, trade_no }) {
  return bookings.withLock(bookingId, async (tx, booking) => {
    if (booking.status !== 'reserved' || !PAID_STATUSES.includes(trade_status)) return;
    await bookings.confirm(tx, booking, { channel: 'alipay', external_id: trade_no });
  });
}

async function queryPayment(booking) {
  if (booking.status !== 'reserved') return;
  const response = await callAlipay('alipay.trade.query', { out_trade_no: booking.reference });
  if (response.code === '10000') await applyTrade(booking.id, response);
}

/** Returns whether the notification is signed by Alipay and names one of our bookings. */
async function receiveNotification(notification) {
  if (!isSignedByAlipay(notification)) return false;
  const booking = await db.first('SELECT id FROM bookings WHERE reference = ?', [String(notification.out_trade_no)]);
  if (!booking) return false;
  await applyTrade(booking.id, notification);
  return true;
}

module.exports = { createOrderString, queryPayment, receiveNotification };
