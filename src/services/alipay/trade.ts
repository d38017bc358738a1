import type { TradeStatus, TradeView } from './controls-schema.ts';
import { formatYuan } from './money.ts';
import { formatIsoTime, formatOptionalIsoTime } from './time.ts';

/** A merchant's request for a payment. */
export interface TradeOrder {
  outTradeNo: string;
  fen: number;
  subject: string;
  body?: string;
  passbackParams?: string;
  notifyUrl?: string;
  expiresAt: number;
}

export interface Refund {
  outRequestNo: string;
  fen: number;
  at: number;
}

/** The URLs to which the cashier page redirects the browser. */
export interface WebCheckout {
  method: string;
  returnUrl?: string;
  quitUrl?: string;
}

/** The proof that a client receives for paying an HTTP 402 bill. */
export interface PaymentProof {
  token: string;
  clientSession: string;
  resourceId: string;
  fulfilledAt?: number;
}

export interface Trade extends TradeOrder {
  tradeNo: string;
  /**
   * Only a `created` trade is visible in Alipay's API. A `precreated` trade is waiting for a buyer to scan its QR code.
   * A `requested` trade appeared in a call that had no effect, and is stored so that the control API can select it and
   * fake responses about it.
   */
  stage: 'requested' | 'precreated' | 'created';
  status: TradeStatus;
  createdAt: number;
  paidAt?: number;
  closedAt?: number;
  closedBy?: TradeView['closed_by'];
  authCode?: string;
  qrCode?: string;
  /** The buyer that `alipay.trade.create` specified. Only a trade that has one can be paid in a mini program. */
  namedBuyer?: { id?: string; openId?: string };
  checkout?: WebCheckout;
  authNo?: string;
  agreementNo?: string;
  proof?: PaymentProof;
  refunds: Refund[];
}

export function isPaid(status: TradeStatus): boolean {
  return status === 'TRADE_SUCCESS' || status === 'TRADE_FINISHED';
}

/** Returns whether a cancellation returned the payment of `trade` to the buyer. */
export function isReversed(trade: Trade): boolean {
  return trade.closedBy === 'cancel' && trade.paidAt !== undefined;
}

export function sumRefundedFen(trade: Trade): number {
  return isReversed(trade) ? trade.fen : trade.refunds.reduce((sum, refund) => sum + refund.fen, 0);
}

/** Subtracts `durationMs` from every timestamp of `trade`, from which all of its deadlines are computed. */
export function backdateTrade(trade: Trade, durationMs: number): void {
  trade.createdAt -= durationMs;
  trade.expiresAt -= durationMs;
  if (trade.paidAt !== undefined) trade.paidAt -= durationMs;
  if (trade.closedAt !== undefined) trade.closedAt -= durationMs;
  if (trade.proof?.fulfilledAt !== undefined) trade.proof.fulfilledAt -= durationMs;
  for (const refund of trade.refunds) refund.at -= durationMs;
}

export function getTradeIdFields(trade: Trade) {
  return { out_trade_no: trade.outTradeNo, trade_no: trade.tradeNo };
}

/** Returns the ids and the amount of `trade`, as they appear in responses and notifications. */
export function getTradeFields(trade: Trade) {
  return { ...getTradeIdFields(trade), total_amount: formatYuan(trade.fen) };
}

/** Converts a trade to its representation in the control API. */
export function createTradeView(trade: Trade): TradeView {
  const isVisible = trade.stage === 'created';
  return {
    ...getTradeFields(trade),
    trade_status: !isVisible && trade.status === 'WAIT_BUYER_PAY' ? 'PRECREATED' : trade.status,
    visible: isVisible,
    subject: trade.subject,
    paid_amount: formatYuan(trade.paidAt === undefined ? 0 : trade.fen),
    refunded_amount: formatYuan(sumRefundedFen(trade)),
    closed_by: trade.closedBy,
    auth_code: trade.authCode,
    qr_code: trade.qrCode,
    auth_no: trade.authNo,
    agreement_no: trade.agreementNo,
    resource_id: trade.proof?.resourceId,
    fulfilled_at: formatOptionalIsoTime(trade.proof?.fulfilledAt),
    notify_url: trade.notifyUrl,
    created_at: formatIsoTime(trade.createdAt),
    expires_at: formatIsoTime(trade.expiresAt),
    paid_at: formatOptionalIsoTime(trade.paidAt),
    refunds: trade.refunds.map(({ outRequestNo, fen, at }) => ({
      out_request_no: outRequestNo,
      refund_amount: formatYuan(fen),
      at: formatIsoTime(at),
    })),
  };
}
