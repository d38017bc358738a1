// The interfaces that a project implements, so that the kit's checks can use its application.
import type { HttpResponse } from './http.ts';

export interface Project<Application = ApplicationClient> {
  /** Matches the paths of the application's entry files. Static checks count only the code that they reach. */
  entryFiles: RegExp;
  /** The application's own environment variables. */
  env: Record<string, string>;
  /** Signs in to the instance at `url`. */
  signIn(url: string): Promise<Application>;
  /** The documented status codes by the id of a `status-*` item, where they differ from the kit's defaults. */
  statuses?: Record<string, number | number[]>;
  /** The documented words for a payment's state, where they differ from the names of the states. */
  paymentLabels?: Partial<Record<PaymentState, string>>;
}

/** An application that sells orders, which the kit's checks of trades require. */
export interface ApplicationClient {
  createOrder(fen: number): Promise<Order>;
}

/** `user` may pay and cancel, `admin` may also refund, and `anonymous` is not signed in. */
export type Role = 'user' | 'admin' | 'anonymous';

export type PaymentState = 'none' | 'pending' | 'paid' | 'failed';

/** An order stays `paid` after a refund. */
export type OrderStatus = 'open' | 'paid' | 'cancelled';

/**
 * Something to be paid for. Its requests return the application's responses unchanged. Its reads should tolerate a
 * wrong label or field that they do not need, since only the item about that label or field may fail for it.
 */
export interface Order {
  /** The order's number, which the trade's subject must contain. */
  orderNumber: string;
  /** Set if a refund is always for the total, and has no request id. */
  hasOnlyFullRefunds?: boolean;
  /** Requests an Alipay payment. `role` defaults to `user`. */
  requestPayment(body: object, role?: Role): Promise<HttpResponse>;
  /** Pays by a method that the application had before Alipay. */
  payByOtherMethod(): Promise<HttpResponse>;
  cancelOrder(): Promise<HttpResponse>;
  /** Reads the order in the way that may prompt the application to query Alipay, with as few requests as possible. */
  getStatus(): Promise<OrderStatus>;
  getAccountingState(): Promise<AccountingState>;
  /** Requests every page and resource that shows the order to its user. */
  fetchViews(): Promise<HttpResponse[]>;
  /** Cancels the pending Alipay payment. `role` defaults to `user`. */
  cancelPayment?(role?: Role): Promise<HttpResponse>;
  /** `role` defaults to `admin`. With `hasOnlyFullRefunds`, `request` is ignored. */
  refund?(request: RefundRequest, role?: Role): Promise<HttpResponse>;
  /** Returns the application's word for the state of the latest Alipay payment, unchanged. */
  getPaymentLabel?(): Promise<unknown>;
  /** Returns this order for a user who is signed in and does not own it. */
  withOtherUser?(): Order;
  /** Returns an order with a well-formed id that the application does not know. */
  withUnknownId?(): Order;
  /** Requests a URL of the application with the buyer's cookies, as after a redirect from the cashier. */
  visitUrl?(url: string): Promise<HttpResponse>;
}

export interface RefundRequest {
  requestId: string;
  /** Some checks send values that are not a valid amount. */
  amountFen: unknown;
}

/** What the application has recorded for an order. */
export interface AccountingState {
  status: OrderStatus;
  /** The amount received through Alipay, less refunds. */
  alipayFen: number;
  /** The amount received by other methods. */
  otherFen: number;
  /** The references of the payments that have exactly the documented label for Alipay. */
  references: string[];
  /** How many times the buyer received the goods. */
  fulfilmentCount: number;
}
