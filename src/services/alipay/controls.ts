import type { RequestListener } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { createAgreementView } from './agreements/agreement.ts';
import * as schema from './controls-schema.ts';
import type { Gateway } from './gateway.ts';
import { createHoldView } from './holds/hold.ts';
import { createJsonResponse, createRequestListener, HttpStatusError, parseJsonObject } from './http.ts';
import { CONTROLS_MANUAL } from './manual.ts';
import { signNotification } from './notifications/form.ts';
import { createSyntheticNotification } from './notifications/synthetic.ts';
import * as products from './products-schema.ts';
import { formatIsoTime } from './time.ts';
import { payBill } from './wallet/agent.ts';
import { submitOrderString } from './wallet/app.ts';
import { submitCashierRequest } from './wallet/browser.ts';
import { configureDeductions, settleDeduction, unsignInApp } from './wallet/deductions.ts';
import { payInMiniProgram } from './wallet/mini-program.ts';

/** Handles one control request. `id` is the number in the request's path, if it has one. */
type Route = (input: unknown, gateway: Gateway, id: number) => unknown;

/** Creates a route that responds with status 400 unless its input matches `inputSchema`. */
function defineRoute<Input>(
  inputSchema: z.ZodType<Input>,
  handle: (input: Input, gateway: Gateway, id: number) => unknown,
): Route {
  return (input, gateway, id) => {
    const result = inputSchema.safeParse(input);
    if (!result.success) throw new HttpStatusError(400, z.prettifyError(result.error));
    return handle(result.data, gateway, id);
  };
}

const emptyInputSchema = z.strictObject({});

const ROUTES: Record<string, Route> = {
  'POST /buyer/codes': defineRoute(schema.codeRequestSchema, (input, { buyer }) => ({
    auth_code: buyer.issuePaymentCode(input),
  })),
  'POST /buyer/confirm': defineRoute(schema.passwordRequestSchema, ({ auth_code }, { buyer }) =>
    buyer.respondToPasswordPrompt(auth_code, 'confirm'),
  ),
  'POST /buyer/decline': defineRoute(schema.passwordRequestSchema, ({ auth_code }, { buyer }) =>
    buyer.respondToPasswordPrompt(auth_code, 'decline'),
  ),
  'POST /buyer/scan': defineRoute(schema.scanRequestSchema, ({ qr_code }, { buyer }) => buyer.scan(qr_code)),
  'POST /buyer/pay': defineRoute(schema.payRequestSchema, ({ qr_code, ...payment }, { buyer }) =>
    buyer.scan(qr_code, payment),
  ),
  'POST /buyer/app': defineRoute(products.appRequestSchema, submitOrderString),
  'POST /buyer/cashier': defineRoute(products.cashierRequestSchema, submitCashierRequest),
  'POST /buyer/trade-pay': defineRoute(products.tradePayRequestSchema, payInMiniProgram),
  'POST /buyer/deductions': defineRoute(products.deductionsRequestSchema, configureDeductions),
  'POST /buyer/settle': defineRoute(products.settleRequestSchema, settleDeduction),
  'POST /buyer/unsign': defineRoute(products.unsignRequestSchema, unsignInApp),
  'POST /buyer/agent': defineRoute(products.billRequestSchema, payBill),

  'GET /clock': defineRoute(emptyInputSchema, (_, gateway) => getClockState(gateway)),
  'POST /clock/advance': defineRoute(schema.advanceRequestSchema, async ({ seconds, ...selector }, gateway) => {
    const durationMs = Math.round(seconds * 1000);
    if (Object.keys(selector).length === 0) await gateway.clock.advance(durationMs);
    else gateway.backdateOrders(selector, durationMs);
    return getClockState(gateway);
  }),

  'POST /faults': defineRoute(schema.faultRequestSchema, (rule, { faults }) => faults.add(rule)),
  'GET /faults': defineRoute(schema.selectorSchema, (selector, { faults }) => ({ faults: faults.list(selector) })),
  'GET /faults/ID': defineRoute(emptyInputSchema, (_, gateway, id) => getFault(gateway, id)),
  'POST /faults/ID/release': defineRoute(emptyInputSchema, (_, gateway, id) => releaseFault(gateway, id, 'release')),
  'DELETE /faults/ID': defineRoute(emptyInputSchema, (_, gateway, id) => releaseFault(gateway, id, 'remove')),

  'GET /notifications': defineRoute(schema.selectorSchema, (selector, { notifier }) => ({
    deliveries: notifier.log.select(selector),
  })),
  'POST /notifications': defineRoute(schema.notifyRequestSchema, sendSyntheticNotification),
  'POST /notifications/replay': defineRoute(schema.replayRequestSchema, async ({ id, copies }, { notifier }) => {
    const previousDelivery = notifier.log.find(id) ?? throwNotFound(`No delivery has id ${id}`);
    return { deliveries: await notifier.sendCopies(previousDelivery, copies) };
  }),
  'POST /notifications/release': defineRoute(schema.selectorSchema, async (selector, { notifier }) => ({
    deliveries: await notifier.release(selector),
  })),

  'GET /trades': defineRoute(schema.selectorSchema, (selector, gateway) => ({ trades: gateway.listTrades(selector) })),
  'GET /holds': defineRoute(schema.selectorSchema, (selector, { holds }) => ({
    holds: holds.select(selector).map(createHoldView),
  })),
  'GET /agreements': defineRoute(schema.selectorSchema, (selector, { agreements }) => ({
    agreements: agreements.select(selector).map(createAgreementView),
  })),
  'GET /calls': defineRoute(schema.callSelectorSchema, (selector, gateway) => ({ calls: gateway.listCalls(selector) })),
  'GET /ledger': defineRoute(schema.selectorSchema, (selector, { ledger }) => ledger.read(selector)),
};

/** Creates the listener for the control API. `GET /` returns the manual. */
export function createControlsListener(gateway: Gateway): RequestListener {
  return createRequestListener(gateway.closeSignal, async ({ method, url, body }) => {
    if (method === 'GET' && url.pathname === '/') {
      return { status: 200, headers: { 'content-type': 'text/plain; charset=utf-8' }, body: CONTROLS_MANUAL };
    }
    const route = ROUTES[`${method} ${url.pathname.replace(/\d+/, 'ID')}`] ?? throwNotFound('GET / lists the controls');
    const input = method === 'GET' ? Object.fromEntries(url.searchParams) : parseJsonObject(body);
    if (!input) throw new HttpStatusError(400, 'The body must be a JSON object');
    const id = Number(/\d+/.exec(url.pathname)?.[0]);
    return createJsonResponse(200, `${JSON.stringify(await route(input, gateway, id))}\n`);
  });
}

function getClockState({ clock }: Gateway): schema.ClockResponse {
  return { now: formatIsoTime(clock.now()), offset_seconds: clock.offsetMs / 1000 };
}

function getFault({ faults }: Gateway, id: number): schema.FaultView {
  return faults.find(id) ?? throwNotFound(`No fault has id ${id}`);
}

async function releaseFault(
  gateway: Gateway,
  id: number,
  operation: 'release' | 'remove',
): Promise<schema.ReleaseResponse> {
  const released = gateway.faults[operation](getFault(gateway, id).id);
  // A released call takes effect without any I/O, so it has done so after one turn of the event loop.
  await setImmediate();
  return { released };
}

async function sendSyntheticNotification(
  input: z.output<typeof schema.notifyRequestSchema>,
  gateway: Gateway,
): Promise<schema.DeliveriesResponse> {
  const { account, clock, notifier } = gateway;
  const notification = createSyntheticNotification(input, gateway) ?? throwNotFound('No order matches');
  const url = input.url ?? notification.url ?? throwNotFound('The order has no notify_url; specify "url"');
  const fields = signNotification(account, notification.fields, clock.now(), input);
  return { deliveries: await notifier.sendCopies({ ...notification, url, fields }, input.copies) };
}

function throwNotFound(message: string): never {
  throw new HttpStatusError(404, message);
}
