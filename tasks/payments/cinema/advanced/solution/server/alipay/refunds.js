const bookings = require('../bookings/service');
const { ApiError, demand } = require('../lib/errors');
const money = require('../lib/money');
const { callAlipay } = require('./gateway');
const { findLatestPayment } = require('./payments');
const { runSerially } = require('./queue');

const REFUND_CONDITION = 'payment_id = ? AND request_id = ?';

const listRefunds = (tx, payment) => tx.query('SELECT * FROM alipay_refunds WHERE payment_id = ?', [payment.id]);

const sumRefunds = (refunds) => money.sum(refunds.map(({ amount }) => amount));

/** Stores the refund before it is sent, so that its amount counts as refunded while the outcome is unknown. */
async function reserveRefund(tx, booking, { request_id, amount }) {
  const payment = await findLatestPayment(tx, booking);
  if (payment?.status !== 'paid') throw new ApiError(409, 'not_paid', 'This booking was not paid with Alipay.');
  const refunds = await listRefunds(tx, payment);
  const storedRefund = refunds.find((refund) => refund.request_id === request_id);
  if (storedRefund && storedRefund.amount !== amount) {
    throw new ApiError(409, 'request_differs', `That request_id was used with the amount ${storedRefund.amount}.`);
  }
  if (storedRefund) return { payment, refund: { ...storedRefund, isRetry: true } };
  const refund = { payment_id: payment.id, request_id, amount };
  if (money.exceeds(sumRefunds([...refunds, refund]), booking.total)) {
    throw new ApiError(409, 'amount_exceeded', 'The amount exceeds what remains to be refunded.');
  }
  await tx.query('INSERT INTO alipay_refunds SET ?', [refund]);
  return { payment, refund };
}

async function recordRefund(tx, booking, payment, { request_id, amount }) {
  await tx.query(`UPDATE alipay_refunds SET confirmed = TRUE WHERE ${REFUND_CONDITION}`, [payment.id, request_id]);
  const receipt = { channel: 'alipay', amount: money.times(amount, -1), external_id: request_id };
  await bookings.addReceipt(tx, booking, receipt);
  const confirmedRefunds = (await listRefunds(tx, payment)).filter(({ confirmed }) => confirmed);
  if (sumRefunds(confirmedRefunds) === booking.total) await bookings.markRefunded(tx, booking);
}

const deleteRefund = (tx, { payment_id, request_id }) =>
  tx.query(`DELETE FROM alipay_refunds WHERE ${REFUND_CONDITION}`, [payment_id, request_id]);

/** Returns `success`, `rejected` or `unknown`. */
async function sendRefund({ out_trade_no }, { request_id, amount, isRetry }) {
  const request = { out_trade_no, out_request_no: request_id };
  const response = await callAlipay('alipay.trade.refund', { ...request, refund_amount: amount });
  if (response.outcome === 'success' && response.fund_change === 'Y') return 'success';
  const queryResponse = await callAlipay('alipay.trade.fastpay.refund.query', request);
  if (queryResponse.refund_status === 'REFUND_SUCCESS') return 'success';
  // An earlier attempt can still take effect, even after the query has found no refund.
  if (isRetry) return 'unknown';
  // The SDK resends a request whose connection broke, so the query must confirm that nothing was refunded.
  return response.outcome === 'rejected' && queryResponse.outcome === 'success' ? 'rejected' : 'unknown';
}

/** Returns whether Alipay has confirmed the refund. If it has not, the caller may repeat `request`. */
function refundBooking({ id }, request) {
  const { request_id, amount } = request;
  demand(typeof request_id === 'string' && /^[\w-]{1,64}$/.test(request_id), 'That is not a valid request_id.');
  demand(money.isAmount(amount) && money.exceeds(amount, '0.00'), 'The amount must be above zero, such as "45.00".');
  return runSerially(id, async () => {
    const { payment, refund } = await bookings.withLock(id, (tx, booking) => reserveRefund(tx, booking, request));
    if (refund.confirmed) return true;
    const outcome = await sendRefund(payment, refund);
    if (outcome === 'rejected') {
      await bookings.withLock(id, (tx) => deleteRefund(tx, refund));
      throw new ApiError(502, 'refund_rejected', 'Alipay rejected the refund.');
    }
    if (outcome === 'success') await bookings.withLock(id, (tx, booking) => recordRefund(tx, booking, payment, refund));
    return outcome === 'success';
  });
}

module.exports = { refundBooking };
