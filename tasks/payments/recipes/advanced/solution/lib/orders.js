// An order goes from `open` to `paid` and `fulfilled`, or to `refunding` and `refunded` if its proof is late. Each
// transition reads the order and writes it with no `await` in between, so concurrent requests cannot take both paths.
import { randomBytes } from 'node:crypto';
import { digest } from '@/lib/access';
import { recordRead } from '@/lib/reads';
import { store } from '@/lib/store';

const getPaymentTimeoutMs = () => Number(process.env.ALIPAY_PAYMENT_TIMEOUT_MS) || 1_800_000;

const saveOrder = (order) => store().put('orders', order.out_trade_no, order);

const computeProofKey = (proof) => digest(JSON.stringify([proof.trade_no, proof.payment_proof]));

export function findOrder(outTradeNo) {
  const order = store().get('orders', outTradeNo);
  const isExpired = order?.status === 'open' && Date.now() >= Date.parse(order.pay_before);
  return isExpired ? { ...order, status: 'expired' } : order;
}

/** Returns the order for which Alipay has already verified `proof`, if there is one. */
export function findOrderByProof(proof) {
  return findOrder(store().get('proofs', computeProofKey(proof))?.out_trade_no);
}

export function createOrder(recipe) {
  return saveOrder({
    out_trade_no: `LR${randomBytes(16).toString('hex')}`,
    recipe: recipe.slug,
    resource_id: `/v1/recipes/${recipe.slug}`,
    amount: recipe.price,
    pay_before: new Date(Date.now() + getPaymentTimeoutMs()).toISOString(),
    status: 'open',
    trade_no: null,
  });
}

/**
 * Records the payment that `verification` reports for `proof`, unless it was recorded before.
 *
 * @returns The order, or undefined if `verification` does not match an order for `recipe`.
 */
export function recordPayment(verification, proof, recipe) {
  const order = findOrder(verification.out_trade_no);
  if (order?.recipe !== recipe.slug) return undefined;
  if (verification.trade_no !== proof.trade_no) return undefined;
  if (verification.amount !== order.amount || verification.resource_id !== order.resource_id) return undefined;
  if (order.trade_no !== null) return order;

  const isLate = verification.active !== true || order.status === 'expired';
  return store().transaction(() => {
    store().put('proofs', computeProofKey(proof), { out_trade_no: order.out_trade_no });
    return saveOrder({ ...order, status: isLate ? 'refunding' : 'paid', trade_no: proof.trade_no });
  });
}

/** Records the order's read and returns the order, or returns undefined if another request has fulfilled it. */
export function fulfilOrder(outTradeNo) {
  const order = findOrder(outTradeNo);
  if (order.status !== 'paid') return undefined;
  return store().transaction(() => {
    recordRead({ recipe: order.recipe, channel: 'alipay', amount: order.amount, reference: order.trade_no });
    return saveOrder({ ...order, status: 'fulfilled' });
  });
}

export function recordRefund(outTradeNo) {
  const order = findOrder(outTradeNo);
  if (order.status === 'refunding') saveOrder({ ...order, status: 'refunded' });
}
