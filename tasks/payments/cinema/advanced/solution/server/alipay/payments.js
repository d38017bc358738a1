const { randomCode } = require('../lib/codes');
const { ApiError } = require('../lib/errors');

// Each function accepts `db` or a `tx`. A payment changes only under its booking's lock.

const findLatestPayment = (tx, booking) =>
  tx.first('SELECT * FROM alipay_payments WHERE booking_id = ? ORDER BY id DESC LIMIT 1', [booking.id]);

const findPayment = (tx, outTradeNo) =>
  tx.first('SELECT * FROM alipay_payments WHERE out_trade_no = ?', [String(outTradeNo)]);

const listPendingPayments = (tx) => tx.query("SELECT * FROM alipay_payments WHERE status = 'pending'");

const updatePayment = (tx, { id }, changes) => tx.query('UPDATE alipay_payments SET ? WHERE id = ?', [changes, id]);

/** Each payment has its own `out_trade_no`, because Alipay never reopens a cancelled trade. */
async function addPayment(tx, booking) {
  const payment = { booking_id: booking.id, out_trade_no: `${booking.reference}_${randomCode(8)}` };
  await tx.query('INSERT INTO alipay_payments SET ?', [payment]);
  return payment;
}

async function assertNoPendingPayment(tx, booking) {
  const payment = await findLatestPayment(tx, booking);
  if (payment?.status === 'pending') {
    throw new ApiError(409, 'payment_pending', 'An Alipay payment is pending. It must be cancelled first.');
  }
}

module.exports = {
  addPayment,
  assertNoPendingPayment,
  findLatestPayment,
  findPayment,
  listPendingPayments,
  updatePayment,
};
