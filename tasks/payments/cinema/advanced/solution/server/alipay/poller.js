const { db } = require('../lib/db');
const { settings } = require('../settings');
const { listPendingPayments } = require('./payments');
const { cancelTrade, queryTrade } = require('./trades');

const { pollMs, paymentTimeoutMs } = settings.alipay;

/** The payments that are being reconciled. A slow call must neither delay other payments nor be sent twice. */
const activePaymentIds = new Set();

async function reconcilePayment(payment) {
  if (!payment.cancelling) await queryTrade(payment);
  if (payment.cancelling || Date.now() - payment.started_at > paymentTimeoutMs) await cancelTrade(payment);
}

async function reconcilePendingPayments() {
  for (const payment of await listPendingPayments(db)) {
    if (activePaymentIds.has(payment.id)) continue;
    activePaymentIds.add(payment.id);
    reconcilePayment(payment)
      .catch(console.error)
      .finally(() => activePaymentIds.delete(payment.id));
  }
}

/** Reads the payments from the database, so it also resumes those that were pending before a restart. */
async function pollPayments() {
  await reconcilePendingPayments().catch(console.error);
  setTimeout(pollPayments, pollMs).unref();
}

module.exports = { pollPayments };
