import { randomBytes } from 'node:crypto';
import { recordRead } from '@/lib/reads';
import { store } from '@/lib/store';

const getPaymentTimeoutMs = () => Number(process.env.ALIPAY_PAYMENT_TIMEOUT_MS) || 1_800_000;

const saveOrder = (order) => store().put('orders', order.out_trade_no, order);

export const findOrder = (outTradeNo) => store().get('orders', outTradeNo);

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

/** Records the order's read and returns the order, or returns undefined if it was fulfilled before. */
export function fulfilOrder(outTradeNo, tradeNo) {
  const order = findOrder(outTradeNo);
  if (order.status !== 'open') return undefined;
  return store().transaction(() => {
    recordRead({ recipe: order.recipe, channel: 'alipay', amount: order.amount, reference: tradeNo });
    return saveOrder({ ...order, status: 'fulfilled', trade_no: tradeNo });
  });
}
