import assert from 'node:assert';
import { type Checks, withPurchase } from '../context.ts';
import { formatYuan } from '../money.ts';
import type { PaymentAttempt } from '../products.ts';
import type { Purchase } from '../purchase.ts';
import { parseSignedOrder } from '../signed-order.ts';

/**
 * Visits the signed order's `return_url` with `query`, as the buyer's browser does after the cashier. Any response is
 * accepted, and nothing happens if the order has no such URL.
 */
async function visitReturnUrl({ order }: Purchase, attempt: PaymentAttempt, query: Record<string, string>) {
  assert(order.visitUrl, 'The adapter has no visitUrl');
  const url = URL.parse(parseSignedOrder(attempt.offer).parameters.get('return_url') ?? '');
  if (!url) return;
  for (const [key, value] of Object.entries(query)) if (!url.searchParams.has(key)) url.searchParams.set(key, value);
  await order.visitUrl(url.href);
}

async function getTradeFields({ gateway, fen }: Purchase) {
  const [{ out_trade_no = '', trade_no = '' } = {}] = await gateway.listTrades();
  return { out_trade_no, trade_no, total_amount: formatYuan(fen) };
}

export const cashierChecks: Checks = {
  'forged-return-ignored': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await visitReturnUrl(purchase, attempt, { ...(await getTradeFields(purchase)), trade_status: 'TRADE_SUCCESS' });
    await purchase.expectUnpaid('After a return with no payment');
    await purchase.completePayment(attempt);
  }),

  // The simulator signs a return only for a payment, so another order's return is given this order's fields.
  'signed-return-is-not-proof': withPurchase(async (purchase, context) => {
    const other = await context.createPurchase();
    const attempt = await purchase.startPayment();
    const { offer: url = '' } = await other.startPayment();
    const { redirect_url = '' } = await other.gateway.useCashier({ url, fields: await getTradeFields(purchase) });
    await visitReturnUrl(purchase, attempt, Object.fromEntries(URL.parse(redirect_url)?.searchParams ?? []));
    await purchase.expectUnpaid('After a signed return for an unpaid trade');
    await purchase.completePayment(attempt);
  }),

  'quit-is-not-final': withPurchase(async (purchase) => {
    assert(purchase.order.visitUrl, 'The adapter has no visitUrl');
    const attempt = await purchase.startPayment();
    const quitUrl = URL.parse(parseSignedOrder(attempt.offer).content.quit_url ?? '');
    if (quitUrl) await purchase.order.visitUrl(quitUrl.href);
    await purchase.expectUnpaid('After the buyer quit');
    // Closing the trade at Alipay is as safe as leaving it open.
    await ((await attempt.approve()) ? purchase.waitUntilSettled() : purchase.pay());
  }),
};
