import { runIfTradeOpen } from '../buyer.ts';
import type { Tampering } from '../controls-schema.ts';
import { dispatchApiRequest } from '../dispatch.ts';
import type { Gateway } from '../gateway.ts';
import { WEB_METHODS } from '../methods/web.ts';
import { getSenderFields, signFields } from '../notifications/form.ts';
import type { BuyerChoice, CashierResponse } from '../products-schema.ts';
import type { ApiRequest } from '../protocols/protocol.ts';
import { formatErrorResponse } from '../response.ts';
import { formatBeijingTime } from '../time.ts';
import { getTradeFields, isPaid, type Trade, type WebCheckout } from '../trade.ts';

type WebTrade = Trade & { checkout: WebCheckout };

export const CASHIER_PATH_PREFIX = '/cashier/';

const isWebTrade = (trade: Trade | undefined): trade is WebTrade => trade?.checkout !== undefined;

export function getCashierPath(trade: Trade): string {
  return CASHIER_PATH_PREFIX + trade.tradeNo;
}

/** Returns the web trade whose cashier page is at `path`. */
export function findTradeByPath(path: string, { trades }: Gateway): WebTrade | undefined {
  const trade = trades.find({ trade_no: path.slice(CASHIER_PATH_PREFIX.length) });
  return isWebTrade(trade) ? trade : undefined;
}

/**
 * Handles the web payment request that a browser sends to gateway.do.
 *
 * @returns The trade to pay, an error message for the buyer, or undefined if a fault dropped the request.
 */
export async function openCashier(request: ApiRequest, gateway: Gateway): Promise<WebTrade | string | undefined> {
  const response = await dispatchApiRequest(request, WEB_METHODS.get(request.method), gateway);
  if (!response) return undefined;
  if (response.sentFields.code !== '10000') return formatErrorResponse(response.sentFields);
  const trade = gateway.trades.find({ trade_no: String(response.sentFields.trade_no) });
  return isWebTrade(trade) ? trade : 'The order was not opened';
}

/** Pays or quits on the cashier page, and returns the browser's redirect URL. Quitting leaves the trade open. */
export async function submitCashierChoice(
  trade: WebTrade,
  choice: BuyerChoice,
  tampering: Tampering,
  gateway: Gateway,
): Promise<CashierResponse> {
  const isPaying = choice.action === 'pay';
  const result = await runIfTradeOpen(trade, () => isPaying && gateway.buyer.pay(trade, choice.notification));
  const { quitUrl } = trade.checkout;
  if (!isPaying) return { ...result, redirect_url: quitUrl && new URL(quitUrl).href };
  // A repeated submission for a paid trade also redirects to the merchant.
  return result.ok || isPaid(trade.status)
    ? { ...result, redirect_url: createReturnUrl(trade, tampering, gateway) }
    : result;
}

/** Returns `return_url` with a signed query. As at Alipay, the query has no `trade_status`. */
function createReturnUrl(trade: WebTrade, tampering: Tampering, { account, clock }: Gateway): string | undefined {
  if (trade.checkout.returnUrl === undefined) return undefined;
  const fields = {
    ...getSenderFields(account),
    ...getTradeFields(trade),
    method: `${trade.checkout.method}.return`,
    seller_id: account.sellerId,
    timestamp: formatBeijingTime(clock.now()),
  };
  const url = new URL(trade.checkout.returnUrl);
  for (const [key, value] of Object.entries(signFields(account, fields, tampering))) url.searchParams.set(key, value);
  return url.href;
}
