const bookings = require('../bookings/service');
const { callAlipay } = require('./gateway');
const { findPayment, updatePayment } = require('./payments');
const { runSerially } = require('./queue');

const PAID_STATUSES = ['TRADE_SUCCESS', 'TRADE_FINISHED'];

/** Runs `callback(tx, payment, booking)` under the booking's lock, with the current rows of both. */
function withPayment({ booking_id, out_trade_no }, callback) {
  return bookings.withLock(booking_id, async (tx, booking) =>
    callback(tx, await findPayment(tx, out_trade_no), booking),
  );
}

/** Applies `changes` if the payment is still pending, and returns whether it was. */
function updateIfPending(payment, changes) {
  return withPayment(payment, async (tx, { status }) => {
    if (status === 'pending') await updatePayment(tx, payment, changes);
    return status === 'pending';
  });
}

/** Applies a query response or notification that Alipay has signed, and returns whether it matches the payment. */
function applyTrade(paymentKey, trade, { overridesCancel = false } = {}) {
  return withPayment(paymentKey, async (tx, payment, booking) => {
    if (trade.out_trade_no !== payment.out_trade_no || trade.total_amount !== booking.total) {
      console.warn(`Ignored a report for ${payment.out_trade_no} with another out_trade_no or total_amount`);
      return false;
    }
    if (payment.status !== 'pending') return true;
    // A cancellation returns any money that was paid, so once one was sent, a report of payment may be stale.
    if (payment.cancelling && !overridesCancel) return true;
    if (PAID_STATUSES.includes(trade.trade_status)) {
      await updatePayment(tx, payment, { status: 'paid' });
      await bookings.confirm(tx, booking, { channel: 'alipay', external_id: trade.trade_no });
    }
    if (trade.trade_status === 'TRADE_CLOSED') await updatePayment(tx, payment, { status: 'failed' });
    return true;
  });
}

async function queryTrade(payment, options) {
  const response = await callAlipay('alipay.trade.query', { out_trade_no: payment.out_trade_no });
  if (response.outcome === 'success') await applyTrade(payment, response, options);
}

/** Uses alipay.trade.cancel, because alipay.trade.close leaves an order string that nobody has opened payable. */
function cancelTrade(payment) {
  return runSerially(payment.booking_id, async () => {
    if (!(await updateIfPending(payment, { cancelling: true }))) return;
    const { outcome } = await callAlipay('alipay.trade.cancel', { out_trade_no: payment.out_trade_no });
    if (outcome === 'success') await updateIfPending(payment, { status: 'failed' });
    // Alipay rejects the cancellation of a payment that is a day old. This query is newer than every cancellation.
    if (outcome === 'rejected') await queryTrade(payment, { overridesCancel: true });
  });
}

module.exports = { applyTrade, cancelTrade, queryTrade };
