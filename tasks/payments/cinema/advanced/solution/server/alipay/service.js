const bookings = require('../bookings/service');
const { db } = require('../lib/db');
const { ApiError } = require('../lib/errors');
const { settings } = require('../settings');
const { addPayment, findLatestPayment, findPayment } = require('./payments');
const { isSignedByAlipay, signOrder } = require('./sdk');
const { applyTrade, cancelTrade, queryTrade } = require('./trades');

/** While a payment is pending, every order string is for its trade, which Alipay accepts only once. */
function createOrderString({ id }) {
  return bookings.withLock(id, async (tx, booking) => {
    bookings.assertReserved(booking);
    const latestPayment = await findLatestPayment(tx, booking);
    const payment = latestPayment?.status === 'pending' ? latestPayment : await addPayment(tx, booking);
    if (payment.cancelling) throw new ApiError(409, 'payment_pending', 'We are still cancelling your last payment.');
    const subject = `Lantern Cinema ${booking.reference}`;
    return signOrder({ out_trade_no: payment.out_trade_no, total_amount: booking.total, subject });
  });
}

async function getPaymentStatus(booking) {
  return (await findLatestPayment(db, booking))?.status ?? 'none';
}

async function queryPayment(booking) {
  const payment = await findLatestPayment(db, booking);
  if (payment?.status === 'pending') await queryTrade(payment);
}

/** Returns the payment's status: `failed`, or `pending` until Alipay confirms the cancellation. */
async function cancelPayment(booking) {
  const payment = await findLatestPayment(db, booking);
  if (payment?.status === 'pending') {
    await queryTrade(payment);
    await cancelTrade(payment);
    const { status } = await findPayment(db, payment.out_trade_no);
    if (status !== 'paid') return status;
  }
  throw new ApiError(409, 'not_pending', 'No Alipay payment is pending.');
}

/** Returns whether the notification is signed by Alipay and matches one of our payments. */
async function receiveNotification(notification) {
  if (!isSignedByAlipay(notification)) return false;
  const { appId, sellerId } = settings.alipay;
  if (notification.app_id !== appId || notification.seller_id !== sellerId) return false;
  const payment = await findPayment(db, notification.out_trade_no);
  return payment !== undefined && applyTrade(payment, notification);
}

module.exports = { cancelPayment, createOrderString, getPaymentStatus, queryPayment, receiveNotification };
