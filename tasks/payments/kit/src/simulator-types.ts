// The requests and responses of the simulator's control API, which docs/reference/simulator.md describes. Amounts that
// do not end in `fen` are yuan as strings.

/** The methods that the application only signs. The buyer's app or browser sends them to Alipay. */
export const BUYER_METHODS = [
  'alipay.trade.app.pay',
  'alipay.trade.wap.pay',
  'alipay.trade.page.pay',
  'alipay.fund.auth.order.app.freeze',
] as const;

/** The methods that the application calls and that change nothing at Alipay. */
export const QUERY_METHODS = [
  'alipay.trade.query',
  'alipay.trade.fastpay.refund.query',
  'alipay.fund.auth.operation.detail.query',
  'alipay.user.agreement.query',
  'alipay.aipay.agent.payment.verify',
] as const;

/** The methods that the application calls and that have an effect. */
export const COMMAND_METHODS = [
  'alipay.trade.pay',
  'alipay.trade.precreate',
  'alipay.trade.create',
  'alipay.trade.cancel',
  'alipay.trade.close',
  'alipay.trade.refund',
  'alipay.fund.auth.order.unfreeze',
  'alipay.fund.auth.operation.cancel',
  'alipay.user.agreement.unsign',
  'alipay.aipay.agent.fulfillment.confirm',
] as const;

export type ApiMethod = (typeof BUYER_METHODS | typeof QUERY_METHODS | typeof COMMAND_METHODS)[number];
export type TradeStatus = 'WAIT_BUYER_PAY' | 'TRADE_SUCCESS' | 'TRADE_FINISHED' | 'TRADE_CLOSED';
export type NotificationMode = 'send' | 'hold' | 'lose';
export type PaymentCodeBehaviour = 'pay' | 'password' | 'insufficient-balance' | 'expired';

export interface Trade {
  out_trade_no: string;
  trade_no: string;
  trade_status: TradeStatus | 'PRECREATED';
  subject: string;
  total_amount: string;
  paid_amount: string;
  refunded_amount: string;
  qr_code?: string;
  auth_no?: string;
  agreement_no?: string;
  resource_id?: string;
  fulfilled_at?: string;
  notify_url?: string;
  expires_at: string;
}

export interface Hold {
  auth_no: string;
  out_order_no: string;
  order_title: string;
  order_status: 'INIT' | 'AUTHORIZED' | 'FINISH' | 'CLOSED';
  amount: string;
  notify_url?: string;
}

export interface Agreement {
  agreement_no: string;
  external_agreement_no?: string;
  status: 'NORMAL' | 'UNSIGN';
  period_rule: { period_type: 'DAY' | 'MONTH'; period: number; execute_time: string; single_amount: string };
  deductions: Trade[];
}

export interface Ledger {
  /** `fen` is the change in the merchant's balance. A `reversal` is a payment that a cancellation returned. */
  entries: { kind: 'payment' | 'refund' | 'reversal'; out_trade_no: string; trade_no: string; fen: number }[];
  paid_fen: number;
  /** The sum of refunds and reversals. */
  refunded_fen: number;
  net_fen: number;
  /** `fen` is the change in the frozen amount. */
  hold_entries: { kind: 'freeze' | 'capture' | 'release'; auth_no: string; fen: number }[];
  held_fen: number;
}

export interface Call {
  id: number;
  method: string;
  params: Record<string, unknown>;
  out_trade_no?: string;
  total_amount?: string;
  code?: string;
  sub_code?: string;
}

export interface Delivery {
  id: number;
  cause: 'payment' | 'refund' | 'control' | 'freeze' | 'unfreeze' | 'cancel' | 'sign' | 'unsign';
  url: string;
  fields: Record<string, string>;
  state: 'held' | 'sending' | 'acknowledged' | 'rejected' | 'failed' | 'lost' | 'undeliverable';
  /** The application's response, if there was one. */
  status?: number;
  body?: string;
  error?: string;
}

export interface Tampering {
  signature?: 'valid' | 'bad' | 'missing' | 'altered';
  fields?: Record<string, string>;
  omit?: string[];
}

type FaultTarget = ApiMethod | 'notification';

export type FaultRule = { method?: FaultTarget | FaultTarget[]; times?: number } & (
  | { kind: 'delay'; ms: number; when?: 'before' | 'after' }
  | { kind: 'hold'; when?: 'before' | 'after' }
  | { kind: 'lose-request' }
  | { kind: 'lose-reply' }
  | { kind: 'unknown'; effect: boolean | 'late'; code?: '20000' | '40004' }
  | { kind: 'refuse'; sub_code: string }
  | ({ kind: 'tamper'; effect?: boolean } & Tampering)
);

export interface FaultState {
  id: number;
  rule: FaultRule;
  /** The number of calls to which the fault has been applied. */
  applied: number;
  /** The number of calls that the fault is pausing. */
  holding: number;
}

export interface NotifyRequest extends Tampering {
  notify_type?: 'trade_status_sync' | 'fund_auth_freeze' | 'fund_auth_unfreeze' | 'dut_user_sign' | 'dut_user_unsign';
  trade_status?: TradeStatus;
  url?: string;
  copies?: number;
}

export interface BuyerChoice {
  action?: 'pay' | 'quit';
  notification?: NotificationMode;
}

export interface BuyerResponse {
  ok: boolean;
  reason?: string;
  message?: string;
  trade?: Trade;
}

export interface AppRequest extends BuyerChoice {
  order_string: string;
  sign_agreement?: boolean;
}

/** What Alipay's client SDK returns to an app. */
export interface AppResponse {
  resultStatus: '9000' | '8000' | '6004' | '6001' | '4000';
  result: string;
  memo: string;
}

export interface CashierRequest extends BuyerChoice, Tampering {
  url: string;
  body?: string;
}

export interface CashierResponse extends BuyerResponse {
  redirect_url?: string;
}

export interface TradePayRequest extends BuyerChoice {
  tradeNO: string;
}

export interface TradePayResponse extends BuyerResponse {
  resultCode: '9000' | '6001' | '4000';
}

export interface BillResponse extends BuyerResponse {
  payment_proof?: string;
}
