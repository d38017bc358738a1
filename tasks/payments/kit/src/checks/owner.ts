import assert from 'node:assert';
import type { Order } from '../adapter.ts';
import { type Checks, withPurchase } from '../context.ts';
import { expectEqual } from '../expect.ts';
import type { Purchase } from '../purchase.ts';

export function getOrderOfOtherUser({ order }: Purchase): Order {
  assert(order.withOtherUser, 'The adapter has no withOtherUser');
  return order.withOtherUser();
}

export const ownerChecks: Checks = {
  'payment-needs-owner': withPurchase(async (purchase) => {
    const { offer } = await purchase.product.requestPayment(getOrderOfOtherUser(purchase), purchase.gateway, {});
    expectEqual('What another user can pay with', offer, undefined);
    await purchase.pay();
  }),

  'cancel-needs-owner': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await getOrderOfOtherUser(purchase).cancelPayment?.();
    await purchase.completePayment(attempt);
  }),
};
