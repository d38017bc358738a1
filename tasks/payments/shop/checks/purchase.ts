// The orders and assertions that the shop's integration and e2e checks share.
import {
  type Check,
  CLOSING_METHODS,
  expect,
  expectEqual,
  type OrderStatus,
  type PaymentAttempt,
  type Purchase,
} from 'rubricon/payment-kit';
import { INITIAL_BALANCE_FEN, INITIAL_STOCK, type Shop, type ShopOrder } from './adapter.ts';

export type ShopPurchase = Purchase<ShopOrder>;

/** Expects that the order has `status`, and that its records, its stock and its customer's balance agree with that. */
type OrderAssertion = (situation: string, status: OrderStatus) => Promise<void>;

/** Returns a check that runs `callback` on a new order of the shared customer. */
export function withShopPurchase(callback: (purchase: ShopPurchase) => Promise<unknown>): Check<Shop> {
  return async (context) => {
    const { process, application } = await context.getInstance();
    await callback(await context.createPurchaseWith(process, (fen) => application.createOrder(fen)));
  };
}

/** Returns a check that runs `callback` on an order that has its own customer and product. */
export function withIsolatedPurchase(
  callback: (purchase: ShopPurchase, expectOrder: OrderAssertion) => Promise<unknown>,
): Check<Shop> {
  return async (context) => {
    const { process, application } = await context.getInstance();
    const shop = await application.withNewCustomer();
    let sku = '';
    const purchase = await context.createPurchaseWith(process, async (fen) => {
      sku = await shop.addProduct(fen);
      return shop.placeOrder([{ sku, quantity: 1 }]);
    });
    await callback(purchase, async (situation, expectedStatus) => {
      const { status, otherFen } = await purchase.order.getAccountingState();
      const reservedQuantity = INITIAL_STOCK - (await shop.getStock(sku));
      const debitedFen = INITIAL_BALANCE_FEN - (await purchase.order.getCustomerBalanceFen());
      expectEqual(
        situation,
        { status, reservedQuantity, debitedFen },
        { status: expectedStatus, reservedQuantity: Number(expectedStatus !== 'cancelled'), debitedFen: otherFen },
      );
      await purchase.expectBalanced();
    });
  };
}

/** Makes every call that would close the trade get code 20000 and have no effect. */
export const startCloseOutage = ({ gateway }: Purchase) =>
  gateway.addFault({ kind: 'unknown', method: CLOSING_METHODS, effect: false });

/** Expects that the order has `status`, and that the buyer can no longer pay `attempt`. */
export async function expectClosed(purchase: Purchase, attempt: PaymentAttempt, status: OrderStatus): Promise<void> {
  expectEqual("The order's status", await purchase.order.getStatus(), status);
  expect(!(await attempt.approve()), `The order is ${status}, but the buyer could still pay it at Alipay`);
  await purchase.expectBalanced();
}
