import type { z } from 'zod';
import { CASHIER_PATH_PREFIX, findTradeByPath, openCashier, submitCashierChoice } from '../cashier/cashier.ts';
import type { Gateway } from '../gateway.ts';
import { HttpStatusError } from '../http.ts';
import type { CashierResponse, cashierRequestSchema } from '../products-schema.ts';
import { parseGatewayForm } from '../protocols/gateway-do.ts';

const BASE_URL = 'http://localhost';

/** Simulates a browser that opens the cashier page and submits the buyer's choice. */
export async function submitCashierRequest(
  input: z.output<typeof cashierRequestSchema>,
  gateway: Gateway,
): Promise<CashierResponse> {
  if (!URL.canParse(input.url, BASE_URL)) throw new HttpStatusError(400, 'url is malformed');
  const { pathname, search } = new URL(input.url, BASE_URL);
  const tradeOrMessage = pathname.startsWith(CASHIER_PATH_PREFIX)
    ? (findTradeByPath(pathname, gateway) ?? 'There is no such order')
    : ((await openCashier(parseGatewayForm({ query: search, body: input.body }, gateway.account), gateway)) ??
      'The connection dropped');
  if (typeof tradeOrMessage === 'string') return { ok: false, reason: 'refused', message: tradeOrMessage };
  return submitCashierChoice(tradeOrMessage, input, input, gateway);
}
