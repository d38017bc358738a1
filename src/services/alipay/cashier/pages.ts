import type { BufferedResponse } from '../http.ts';
import { formatYuan } from '../money.ts';
import { isPaid, type Trade } from '../trade.ts';

const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const STYLESHEET = `body { font: 1rem/1.5 system-ui, sans-serif; max-width: 26rem; margin: 2rem auto; padding: 0 1rem }
dd { margin: 0 0 0.75rem; font-weight: 600; overflow-wrap: anywhere }
button { font: inherit; padding: 0.5rem 1.5rem }`;

const PAYMENT_FORM = `<form method="post">
<button name="action" value="pay">Pay</button>
<button name="action" value="quit">Quit</button>
</form>`;

/** Renders the order with its payment form, or with its outcome if it is paid or closed. */
export function renderCashierPage(trade: Trade): BufferedResponse {
  const outcome = `<p role="status">${isPaid(trade.status) ? 'Paid' : 'Closed'}</p>`;
  return renderPage(
    200,
    `<dl>
<dt>Order</dt><dd id="out_trade_no">${escapeHtml(trade.outTradeNo)}</dd>
<dt>For</dt><dd id="subject">${escapeHtml(trade.subject)}</dd>
<dt>Yuan</dt><dd id="total_amount">${formatYuan(trade.fen)}</dd>
</dl>
${trade.status === 'WAIT_BUYER_PAY' ? PAYMENT_FORM : outcome}`,
  );
}

export function renderMessagePage(status: number, message: string): BufferedResponse {
  return renderPage(status, `<p role="alert">${escapeHtml(message)}</p>`);
}

function renderPage(status: number, content: string): BufferedResponse {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
    'cache-control': 'no-store',
  };
  const body = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Simulated cashier</title>
<style>${STYLESHEET}</style>
<h1>Simulated cashier</h1>
<p>No real money moves.</p>
${content}
</html>
`;
  return { status, headers, body };
}
