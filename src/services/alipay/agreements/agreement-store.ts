import type { SimulatedClock } from '../clock.ts';
import type { OrderSelector } from '../controls-schema.ts';
import { generateDatedId } from '../ids.ts';
import { formatYuan } from '../money.ts';
import { OrderIndex } from '../order-index.ts';
import { BusinessError } from '../response.ts';
import type { Trade } from '../trade.ts';
import type { TradeStore } from '../trade-store.ts';
import { type Agreement, getEffectiveDeductions } from './agreement.ts';
import { computePeriodIndex } from './period.ts';
import type { AgreementTerms } from './terms.ts';

interface AgreementReference {
  agreement_no?: string | undefined;
  external_agreement_no?: string | undefined;
  sign_scene?: string | undefined;
}

/**
 * Stores agreements and enforces their terms. Every agreement and every deduction belongs to an order, so the limit on
 * orders also bounds this store.
 */
export class AgreementStore {
  readonly #clock: SimulatedClock;
  readonly #trades: TradeStore;
  readonly #byAgreementNo = new Map<string, Agreement>();
  readonly #byExternalNo = new Map<string | undefined, Agreement[]>();
  readonly #index = new OrderIndex<Agreement>();

  constructor(clock: SimulatedClock, trades: TradeStore) {
    this.#clock = clock;
    this.#trades = trades;
  }

  /** Returns the newest matching agreement, even if it was unsigned. `agreement_no` takes precedence. */
  find({ agreement_no, external_agreement_no, sign_scene }: AgreementReference): Agreement | undefined {
    if ((agreement_no ?? external_agreement_no ?? sign_scene) === undefined) return undefined;
    const agreement =
      agreement_no === undefined
        ? this.#byExternalNo
            .get(external_agreement_no)
            ?.findLast(({ terms }) => terms.sign_scene === (sign_scene ?? terms.sign_scene))
        : this.#byAgreementNo.get(agreement_no);
    return agreement && this.#expireDeductions(agreement);
  }

  /** Returns the newest matching agreement, unless it was unsigned. */
  findActive(reference: AgreementReference): Agreement | undefined {
    const agreement = this.find(reference);
    return agreement?.unsignedAt === undefined ? agreement : undefined;
  }

  /** Returns the matching agreements, oldest first. */
  select(selector: OrderSelector): Agreement[] {
    return this.#index.select(selector).map((agreement) => this.#expireDeductions(agreement));
  }

  /** Creates an agreement, or returns undefined if the buyer already has an active one with the same identifiers. */
  sign(terms: AgreementTerms, trade: Trade): Agreement | undefined {
    if (this.findActive(terms)) return undefined;
    const now = this.#clock.now();
    const agreement: Agreement = {
      agreementNo: generateDatedId(now, 20),
      terms,
      order: { out_trade_no: trade.outTradeNo, total_amount: formatYuan(trade.fen) },
      notifyUrl: terms.sign_notify_url ?? trade.notifyUrl,
      signedAt: now,
      deductions: [],
      buyer: { behaviour: 'pay', notification: 'send' },
    };
    const externalNo = terms.external_agreement_no;
    this.#byAgreementNo.set(agreement.agreementNo, agreement);
    this.#byExternalNo.set(externalNo, [...(this.#byExternalNo.get(externalNo) ?? []), agreement]);
    this.#index.set(agreement, agreement.order);
    return agreement;
  }

  unsign(agreement: Agreement): void {
    agreement.unsignedAt = this.#clock.now();
  }

  /**
   * Records `trade` as the deduction of the current period.
   *
   * @throws {BusinessError} If the agreement is not active, or its terms or the buyer's balance forbid the deduction.
   */
  deduct(agreementNo: string, trade: Trade): Agreement {
    const agreement = this.findActive({ agreement_no: agreementNo });
    if (!agreement) throw new BusinessError('ACQ.AGREEMENT_NOT_EXIST', 'The agreement is unknown, or was unsigned');
    const rule = agreement.terms.period_rule_params;
    const previousDeductions = getEffectiveDeductions(agreement);
    const periodIndex = computePeriodIndex(rule, this.#clock.now());
    if (trade.fen > rule.single_amount) {
      throw new BusinessError('ACQ.CYCLE_PAY_SINGLE_FEE_EXCEED', 'total_amount exceeds the agreed single_amount');
    }
    if (periodIndex < 0 || previousDeductions.some((deduction) => deduction.period === periodIndex)) {
      throw new BusinessError('ACQ.CYCLE_PAY_DATE_NOT_MATCH', 'No deduction is due, or this period already has one');
    }
    if (previousDeductions.length >= (rule.total_payments ?? Infinity)) {
      throw new BusinessError(
        'ACQ.CYCLE_PAY_TOTAL_TIMES_EXCEED',
        'The deduction would exceed the agreed total_payments',
      );
    }
    if (
      previousDeductions.reduce((sum, deduction) => sum + deduction.trade.fen, trade.fen) >
      (rule.total_amount ?? Infinity)
    ) {
      throw new BusinessError('ACQ.CYCLE_PAY_TOTAL_FEE_EXCEED', 'The deductions would exceed the agreed total_amount');
    }
    if (agreement.buyer.behaviour === 'insufficient-balance') {
      throw new BusinessError('ACQ.BUYER_BALANCE_NOT_ENOUGH', "The buyer's balance is too low");
    }
    agreement.deductions.push({ period: periodIndex, trade });
    return agreement;
  }

  /** Expires the overdue trades of `agreement`, which the trade store does whenever a trade is looked up. */
  #expireDeductions(agreement: Agreement): Agreement {
    for (const { trade } of agreement.deductions) this.#trades.find({ trade_no: trade.tradeNo });
    return agreement;
  }
}
