import type { Gateway } from '../gateway.ts';
import type { BufferedRequest, BufferedResponse } from '../http.ts';
import { WEB_METHODS } from '../methods/web.ts';
import type { ApiRequest } from '../protocols/protocol.ts';
import { NO_TAMPERING } from '../signing.ts';
import { CASHIER_PATH_PREFIX, findTradeByPath, getCashierPath, openCashier, submitCashierChoice } from './cashier.ts';
import { renderCashierPage, renderMessagePage } from './pages.ts';

/**
 * Handles a browser's request for a web payment or a cashier page.
 *
 * @param request The result of parsing `httpRequest` as an API request, if it is one.
 * @returns Undefined for any other request. The promise resolves to undefined if a fault dropped the request.
 */
export function routeCashierRequest(
  httpRequest: BufferedRequest,
  request: ApiRequest | undefined,
  gateway: Gateway,
): Promise<BufferedResponse | undefined> | undefined {
  if (request?.protocol === 'gateway.do' && WEB_METHODS.has(request.method)) return handleWebPayment(request, gateway);
  return httpRequest.url.pathname.startsWith(CASHIER_PATH_PREFIX) ? handleCashierPage(httpRequest, gateway) : undefined;
}

async function handleWebPayment(request: ApiRequest, gateway: Gateway): Promise<BufferedResponse | undefined> {
  const tradeOrMessage = await openCashier(request, gateway);
  return typeof tradeOrMessage === 'string'
    ? renderMessagePage(400, tradeOrMessage)
    : tradeOrMessage && createRedirect(getCashierPath(tradeOrMessage));
}

async function handleCashierPage({ method, url, body }: BufferedRequest, gateway: Gateway): Promise<BufferedResponse> {
  const trade = findTradeByPath(url.pathname, gateway);
  if (!trade) return renderMessagePage(404, 'There is no such order');
  if (method !== 'POST') return renderCashierPage(trade);
  const action = new URLSearchParams(body).get('action');
  if (action !== 'pay' && action !== 'quit') return renderMessagePage(400, 'action must be pay or quit');
  const { ok, redirect_url } = await submitCashierChoice(
    trade,
    { action, notification: 'send' },
    NO_TAMPERING,
    gateway,
  );
  if (redirect_url) return createRedirect(redirect_url);
  return ok && action === 'quit'
    ? renderMessagePage(200, 'You left without paying')
    : createRedirect(getCashierPath(trade));
}

function createRedirect(location: string): BufferedResponse {
  return { status: 303, headers: { location }, body: '' };
}
