// The invariants of a subscription, and what people do with it after the faults have stopped.
import {
  type Alipay,
  describeResponse,
  formatYuan,
  isSuccess,
  type RecoveryStage,
  type Violations,
} from 'rubricon/payment-kit';
import { isSigned, type SubscriptionRecords } from '../adapter.ts';
import { PAY_METHOD } from '../customer.ts';
import { type BillingSubject, cancelSubscription, runBilling } from './subject.ts';

/** The application's records and Alipay's, for a subscription with at most one renewal. */
interface Snapshot extends SubscriptionRecords {
  subject: BillingSubject;
  receivedFen: number;
  /** The payments of order strings that Alipay has not returned. */
  orderPaymentCount: number;
  deductions: Alipay.Trade[];
  isRenewalCharged: boolean;
  isAgreementActive: boolean;
  deductionCalls: Alipay.Call[];
}

const formatAmount = (fen: number) => `¥${formatYuan(fen)}`;

async function takeSnapshot(subject: BillingSubject): Promise<Snapshot> {
  const { customer } = subject;
  const records = await customer.subscription.getRecords();
  const [{ net_fen }, agreements, deductionCalls] = await Promise.all([
    customer.gateway.getLedger(),
    customer.gateway.listAgreements(),
    customer.listDeductionCalls(),
  ]);
  const deductions = agreements.flatMap((agreement) => agreement.deductions);
  const paidDeductionCount = deductions.filter(({ trade_status }) => trade_status === 'TRADE_SUCCESS').length;
  return {
    ...records,
    subject,
    receivedFen: net_fen,
    orderPaymentCount: net_fen / customer.subscription.details.fen - paidDeductionCount,
    deductions,
    isRenewalCharged: paidDeductionCount > 0,
    isAgreementActive: agreements.some(({ status }) => status === 'NORMAL'),
    deductionCalls,
  };
}

function findRecordMismatch(snapshot: Snapshot): string | false {
  const { statement, alipayInvoiceFen, alipayCreditFen, receivedFen, isAgreementActive } = snapshot;
  const recordedFen = alipayInvoiceFen + alipayCreditFen;
  if (recordedFen !== receivedFen) {
    return `The application records ${formatAmount(recordedFen)}, but Alipay holds ${formatAmount(receivedFen)}.`;
  }
  const needsAgreement = statement.status !== 'canceled' && statement.payment_method !== 'credit';
  const isAgreementMissing = isAgreementActive && needsAgreement && !isSigned(statement);
  return isAgreementMissing && 'Alipay has an agreement, but the application records none.';
}

/** A first payment that arrives after credit has paid its invoice is not a double charge, since it becomes credit. */
function findDoubleCharge(snapshot: Snapshot): string | false {
  const { subject, statement, orderPaymentCount, deductions, isRenewalCharged, deductionCalls } = snapshot;
  if (orderPaymentCount > 1) return `The buyer has paid ${orderPaymentCount} orders for the first invoice.`;
  if (deductionCalls.some(({ sub_code }) => sub_code === 'ACQ.CYCLE_PAY_DATE_NOT_MATCH')) {
    return `${PAY_METHOD} was sent with a new out_trade_no for a period that already had a deduction.`;
  }
  if (isRenewalCharged && statement.invoices[1]?.paid_with === 'credit') {
    return 'The renewal was paid with credit, and also deducted at Alipay.';
  }
  const isChargedLate = deductions.length > (subject.finalDeductionCount ?? Infinity);
  return isChargedLate && 'A billing run that started after the cancellation made a deduction.';
}

/** The application returns money as credit, which is due only for a payment that paid no invoice. */
function findExcessCredit({ alipayInvoiceFen, alipayCreditFen, receivedFen }: Snapshot): string | false {
  const dueFen = Math.max(0, receivedFen - alipayInvoiceFen);
  const message = `The customer was credited ${formatAmount(alipayCreditFen)}, but ${formatAmount(dueFen)} is due.`;
  return alipayCreditFen > dueFen && message;
}

function findUnpaidPeriod({ subject, periodCount, creditInvoiceFen, receivedFen }: Snapshot): string | false {
  const grantedFen = periodCount * subject.customer.subscription.details.fen;
  const paidFen = receivedFen + creditInvoiceFen;
  const message = `Periods worth ${formatAmount(grantedFen)} are granted, but ${formatAmount(paidFen)} was paid.`;
  return grantedFen > paidFen && message;
}

function findUnfinishedState(snapshot: Snapshot): string | false {
  const { subject, statement, alipayInvoiceFen, alipayCreditFen, receivedFen } = snapshot;
  const [firstInvoice, renewalInvoice] = statement.invoices;
  const strandedFen = receivedFen - alipayInvoiceFen - alipayCreditFen;
  if (strandedFen > 0) return `${formatAmount(strandedFen)} at Alipay has neither paid an invoice nor become credit.`;
  if (snapshot.orderPaymentCount > 0 && firstInvoice.status === 'open') return 'The paid first invoice is still open.';
  if (snapshot.isRenewalCharged && renewalInvoice?.status === 'open') return 'The paid renewal is still open.';
  if (subject.cancellation === 'none') return false;
  if (statement.status !== 'canceled') return `The customer has canceled, but the subscription is ${statement.status}.`;
  return snapshot.isAgreementActive && 'The subscription is canceled, but its agreement is still in force at Alipay.';
}

/** Repeats an unconfirmed cancellation, and runs billing as the scheduler does each night. */
async function repeatRequests(subject: BillingSubject): Promise<void> {
  if (subject.cancellation === 'requested') await cancelSubscription(subject);
  await runBilling(subject);
}

async function findViolations(subject: BillingSubject): Promise<Violations> {
  const snapshot = await takeSnapshot(subject);
  const violations: Violations = {
    'invariant-books-match-ledger': findRecordMismatch(snapshot),
    'invariant-no-double-charge': findDoubleCharge(snapshot),
    'invariant-no-excess-refund': findExcessCredit(snapshot),
    'invariant-no-unpaid-delivery': findUnpaidPeriod(snapshot),
    'invariant-final-state': findUnfinishedState(snapshot),
  };
  subject.hasOpenInvoice = snapshot.statement.invoices.some(({ status }) => status === 'open');
  if (Object.values(violations).some(Boolean)) await repeatRequests(subject);
  return violations;
}

export const RECOVERY_STAGES: RecoveryStage<BillingSubject>[] = [
  // The application must reconcile its records, given only reads, billing runs and a repeated cancellation.
  { run: repeatRequests, findViolations },
  // An invoice that is still open is paid with credit, or by a billing run if a renewal is pending.
  {
    async findViolations(subject) {
      const { customer } = subject;
      if (!subject.hasOpenInvoice) return {};
      await customer.respondToDeductions('quit');
      const { invoices } = await customer.subscription.getStatement();
      if (invoices.every(({ status }) => status !== 'open')) return {};
      const response = await customer.subscription.payWithCredit();
      if (isSuccess(response)) return {};
      if ((await customer.gateway.listAgreements()).length > 0) await customer.setDeductionBehaviour('pay');
      await runBilling(subject);
      return { 'invariant-final-state': `An open invoice cannot be paid: ${describeResponse(response)}.` };
    },
  },
  // The buyer tries every old order string and deduction, and Alipay delivers its notifications late.
  {
    async run({ customer }) {
      await customer.submitAllOrders();
      await customer.respondToDeductions('pay');
      await customer.gateway.replayNotifications();
    },
    findViolations,
  },
];
