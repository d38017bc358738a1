import { formatYuan } from '../money.ts';
import type { AgreementView, DeductionsRequest } from '../products-schema.ts';
import { formatIsoTime, formatOptionalIsoTime } from '../time.ts';
import { createTradeView, isReversed, type Trade } from '../trade.ts';
import type { AgreementTerms } from './terms.ts';

interface Deduction {
  /** The zero-based index of the billing period. */
  period: number;
  trade: Trade;
}

/** A buyer's permission for recurring deductions. */
export interface Agreement {
  agreementNo: string;
  terms: AgreementTerms;
  /** The order with which the agreement was signed. Selectors match the agreement by this order. */
  order: { out_trade_no: string; total_amount: string };
  notifyUrl: string | undefined;
  signedAt: number;
  unsignedAt?: number;
  deductions: Deduction[];
  /** How the simulated buyer responds to deductions. */
  buyer: Required<Omit<DeductionsRequest, 'agreement_no'>>;
}

/**
 * Returns the open and paid deductions, which count against their period and the agreement's limits. A refunded
 * deduction still counts, and a cancelled one does not.
 */
export function getEffectiveDeductions({ deductions }: Agreement): Deduction[] {
  return deductions.filter(
    ({ trade }) => trade.status === 'WAIT_BUYER_PAY' || (trade.paidAt !== undefined && !isReversed(trade)),
  );
}

/** Converts an agreement to its representation in the control API. */
export function createAgreementView(agreement: Agreement): AgreementView {
  const { single_amount, total_amount, ...rule } = agreement.terms.period_rule_params;
  return {
    agreement_no: agreement.agreementNo,
    external_agreement_no: agreement.terms.external_agreement_no,
    status: agreement.unsignedAt === undefined ? 'NORMAL' : 'UNSIGN',
    ...agreement.order,
    period_rule: {
      ...rule,
      single_amount: formatYuan(single_amount),
      total_amount: total_amount === undefined ? undefined : formatYuan(total_amount),
    },
    signed_at: formatIsoTime(agreement.signedAt),
    unsigned_at: formatOptionalIsoTime(agreement.unsignedAt),
    deductions: agreement.deductions.map(({ trade }) => createTradeView(trade)),
  };
}
