// The invariants of an order that is paid by a trade, and what people do with it after the faults have stopped.
import type { RefundRequest } from '../adapter.ts';
import { describeResponse, isSuccess } from '../http.ts';
import { formatYuan } from '../money.ts';
import { createRefundRequest, type Purchase } from '../purchase.ts';
import { expectRecovery, hasViolations } from './recovery.ts';
import type { RecoveryStage, Subject, Violations } from './workflow.ts';

/** A refund as its caller sees it. Only the statuses 200 and 502 tell the caller to stop repeating the request. */
interface Refund {
  request: RefundRequest & { amountFen: number };
  outcome: 'unknown' | 'confirmed' | 'rejected';
  /** The status of the latest response. */
  status?: number;
}

export interface TradeSubject extends Subject {
  purchase: Purchase;
  /** The one refund that the admin intends to make. */
  refund?: Refund;
  /** The last request that was meant to end the payment, which the user repeats if it did not succeed. */
  repeatRequest?: () => Promise<unknown>;
}

export const createTradeSubject = (purchase: Purchase): TradeSubject => ({
  purchase,
  process: purchase.process,
  gateways: [purchase.gateway],
});

/** Sends the refund's request, unless its caller knows the outcome. */
export async function sendRefund({ purchase, refund }: TradeSubject): Promise<void> {
  if (refund?.outcome !== 'unknown') return;
  const { status } = await purchase.requestRefund(refund.request);
  refund.status = status;
  if (status === 200) refund.outcome = 'confirmed';
  // A concurrent duplicate may have been confirmed meanwhile.
  else if (status === 502 && refund.outcome === 'unknown') refund.outcome = 'rejected';
}

export const TRADE_RECOVERY_STAGES: RecoveryStage<TradeSubject>[] = [
  // The application must reconcile its records, given only reads and the repetition of unanswered requests.
  {
    async run(subject) {
      const { refund, purchase } = subject;
      await sendRefund(subject);
      // A rejection with the wrong status must not cost more than the item about that status.
      const isFailed = refund?.outcome === 'unknown' && (refund.status ?? 0) >= 400;
      const isRejected = isFailed
        ? (await purchase.gateway.getLedger()).refunded_fen === 0
        : refund?.outcome === 'rejected';
      // An admin who is told that a refund was rejected makes a new one.
      if (refund && isRejected)
        subject.refund = { request: createRefundRequest(refund.request.amountFen), outcome: 'unknown' };
    },
    async findViolations(subject) {
      await sendRefund(subject);
      const violations = await findTradeViolations(subject);
      if (hasViolations(violations)) await subject.repeatRequest?.();
      return violations;
    },
  },
  // An order that is still open is paid by the other method.
  {
    async findViolations({ purchase: { order } }) {
      if ((await order.getStatus()) !== 'open') return {};
      const response = await order.payByOtherMethod();
      if (isSuccess(response)) return {};
      await order.cancelPayment?.();
      return {
        'invariant-final-state': `The order is stuck, even after a cancellation: ${describeResponse(response)}.`,
      };
    },
  },
  // The buyer tries every old offer, and Alipay delivers its notifications late.
  {
    async run({ purchase }) {
      for (const attempt of purchase.attempts) await attempt.approve();
      await purchase.gateway.replayNotifications();
    },
    findViolations: findTradeViolations,
  },
];

async function findTradeViolations({ purchase, refund }: TradeSubject): Promise<Violations> {
  const { status, alipayFen, otherFen, fulfilmentCount } = await purchase.order.getAccountingState();
  const { net_fen, refunded_fen } = await purchase.gateway.getLedger();
  // In a scenario without a refund, the application may return a payment that it cannot use.
  const [refundedFen, intendedFen] = refund ? [refunded_fen, refund.request.amountFen] : [0, 0];
  const chargedFen = net_fen + refundedFen + otherFen;
  const isCharged = chargedFen >= purchase.fen;
  const yuan = (fen: number) => `¥${formatYuan(fen)}`;
  const orderSummary = `The buyer has paid ${yuan(chargedFen)} for an order of ${yuan(purchase.fen)}`;
  const deliverySummary = `${orderSummary}, which is ${status} with ${fulfilmentCount} fulfilments.`;
  const refundSummary = `Alipay has refunded ${yuan(refundedFen)} for one refund of ${yuan(intendedFen)}.`;
  const reversalSummary = `Alipay has returned ${yuan(refunded_fen)} for an order that stays paid.`;
  const isSaleReversed = !refund && refunded_fen > 0 && status === 'paid' && !isCharged;
  const isUndelivered = chargedFen > 0 && (status !== 'paid' || fulfilmentCount === 0);
  return {
    'invariant-books-match-ledger':
      alipayFen !== net_fen && `The application records ${yuan(alipayFen)}, but Alipay holds ${yuan(net_fen)}.`,
    'invariant-no-double-charge': chargedFen > purchase.fen && `${orderSummary}.`,
    'invariant-no-excess-refund': isSaleReversed ? reversalSummary : refundedFen > intendedFen && refundSummary,
    'invariant-no-unpaid-delivery':
      Math.max(fulfilmentCount, Number(status === 'paid')) > Number(isCharged) && deliverySummary,
    'invariant-final-state': isUndelivered ? deliverySummary : refundedFen < intendedFen && refundSummary,
  };
}

/**
 * Brings `purchase` to its end as exploration does, and expects every invariant to hold. It suits a race that has
 * several correct outcomes.
 */
export const expectInvariants = (purchase: Purchase) =>
  expectRecovery(TRADE_RECOVERY_STAGES, createTradeSubject(purchase));
