// How the buyer pays in each Alipay product that creates ordinary trades.
import type { Order, Role } from './adapter.ts';
import type { GatewayControls } from './gateway.ts';
import { type HttpResponse, isSuccess } from './http.ts';
import type { ApiMethod } from './simulator-types.ts';

const MAX_OFFER_LENGTH = 16_384;

export interface Product {
  /** The method that creates a trade. */
  method: ApiMethod;
  /** Whether the application only signs that call, and the buyer sends it to Alipay. */
  isSignedOrder: boolean;
  /** The documented path of the offer in the JSON response. It is unset if the buyer presents a payment code instead. */
  offerPath?: string[];
  requestPayment(order: Order, gateway: GatewayControls, options: PaymentOptions): Promise<PaymentAttempt>;
}

export interface PaymentOptions {
  /** Whether a payment code pays without a password. Otherwise, and in the other products, the trade waits. */
  isImmediate?: boolean;
  /** Whether the buyer keeps a signed order for later, so that Alipay has no trade for it. */
  isUnopened?: boolean;
  role?: Role;
  /** Further fields for the request's body. */
  extraFields?: object;
}

export interface PaymentAttempt {
  response: HttpResponse;
  /** What the application gave the buyer to pay with: a QR code, an order string, a URL or a trade number. */
  offer?: string;
  /** Makes the buyer pay, and returns whether Alipay accepted that. */
  approve(): Promise<boolean>;
}

/** Returns the value at `path` in the JSON body of `response`, or undefined if there is none. */
export function getJsonField({ text }: HttpResponse, path: string[]): unknown {
  try {
    return path.reduce((value, key) => value[key], JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Returns the string at `path` in a successful JSON response. Since only one item is about the field's name, it falls
 * back to any string in the response that matches `pattern`.
 */
export function findOffer(response: HttpResponse, path: string[], pattern: RegExp): string | undefined {
  if (!isSuccess(response)) return undefined;
  const listValues = (value: unknown): unknown[] =>
    typeof value === 'object' && value !== null ? Object.values(value).flatMap(listValues) : [value];
  const documentedValue = getJsonField(response, path);
  const offer = documentedValue ?? listValues(getJsonField(response, [])).find((value) => pattern.test(String(value)));
  return typeof offer === 'string' && offer.length > 0 && offer.length <= MAX_OFFER_LENGTH ? offer : undefined;
}

/** The cashier scans the buyer's payment code. */
export const barcodeProduct: Product = {
  method: 'alipay.trade.pay',
  isSignedOrder: false,
  async requestPayment(order, gateway, { isImmediate, role, extraFields }) {
    const authCode = await gateway.issuePaymentCode(isImmediate ? 'pay' : 'password');
    return {
      response: await order.requestPayment({ ...extraFields, authCode }, role),
      approve: async () => isImmediate || (await gateway.respondToPasswordPrompt('confirm', authCode)).ok,
    };
  },
};

interface OfferProductOptions {
  method: ApiMethod;
  isSignedOrder: boolean;
  offerPath: string[];
  offerPattern: RegExp;
  /** Opens `offer` as the buyer, and returns whether it was paid. */
  useOffer(gateway: GatewayControls, offer: string, action: 'pay' | 'quit'): Promise<boolean>;
}

function createOfferProduct({ offerPattern, useOffer, ...product }: OfferProductOptions): Product {
  /** The buyer opens a signed order and quits, so that its trade waits as in the other products. */
  async function openSignedOrder(gateway: GatewayControls, offer: string, isUnopened = false): Promise<void> {
    // A lost request creates no trade, but tells the simulator the order's amount, by which faults select its calls.
    const fault = isUnopened ? await gateway.addFault({ kind: 'lose-request', method: product.method }) : undefined;
    await useOffer(gateway, offer, 'quit');
    await fault?.remove();
  }

  return {
    ...product,
    async requestPayment(order, gateway, { role, extraFields, isUnopened }) {
      const response = await order.requestPayment({ ...extraFields }, role);
      const offer = findOffer(response, product.offerPath, offerPattern);
      if (offer && product.isSignedOrder) await openSignedOrder(gateway, offer, isUnopened);
      return { response, offer, approve: async () => offer !== undefined && useOffer(gateway, offer, 'pay') };
    },
  };
}

/** The buyer scans the QR code that is at `offerPath` in the application's response. */
export const createOrderCodeProduct = (...offerPath: string[]) =>
  createOfferProduct({
    method: 'alipay.trade.precreate',
    isSignedOrder: false,
    offerPath,
    offerPattern: /^https:\/\/qr\.alipay\.com\//,
    useOffer: async (gateway, qrCode) => (await gateway.useOrderCode('pay', qrCode.slice(0, 2048))).ok,
  });

/** The buyer's phone passes the order string that is at `offerPath` to the Alipay app. */
export const createAppProduct = (...offerPath: string[]) =>
  createOfferProduct({
    method: 'alipay.trade.app.pay',
    isSignedOrder: true,
    offerPath,
    offerPattern: /biz_content=/,
    useOffer: async (gateway, order_string, action) =>
      (await gateway.useApp({ order_string, action })).resultStatus === '9000',
  });

/** The buyer's browser opens the signed URL of gateway.do that is at `offerPath`, which leads to the cashier. */
export const createCashierProduct = (
  method: 'alipay.trade.wap.pay' | 'alipay.trade.page.pay',
  ...offerPath: string[]
) =>
  createOfferProduct({
    method,
    isSignedOrder: true,
    offerPath,
    offerPattern: /\/gateway\.do\?/,
    useOffer: async (gateway, url, action) => URL.canParse(url) && (await gateway.useCashier({ url, action })).ok,
  });

/** The mini program passes the trade number that is at `offerPath` to `my.tradePay`. */
export const createMiniProgramProduct = (...offerPath: string[]) =>
  createOfferProduct({
    method: 'alipay.trade.create',
    isSignedOrder: false,
    offerPath,
    offerPattern: /^\d{28}$/,
    useOffer: async (gateway, tradeNo) => (await gateway.useMiniProgram({ tradeNO: tradeNo.slice(0, 256) })).ok,
  });
