// The invariants of a deposit, and what people do with its booking after the faults have stopped.
import {
  type Action,
  describeResponse,
  expectRecovery,
  formatYuan,
  isSuccess,
  type RecoveryStage,
  type Subject,
  type Violations,
} from 'rubricon/payment-kit';
import type { Rental } from '../adapter/rental.ts';

export interface RentalSubject extends Subject {
  rental: Rental;
  /** The requests whose outcome is unknown to their callers, who therefore repeat them. */
  inconclusiveRequests: Set<Action<RentalSubject>>;
}

export const createRentalSubject = (rental: Rental): RentalSubject => ({
  rental,
  process: rental.process,
  gateways: [rental.holdGateway],
  inconclusiveRequests: new Set(),
});

const formatAmount = (fen: number) => `¥${formatYuan(fen)}`;

/** @param isSettlementDue Whether nothing may be frozen any more, even if the booking is still open. */
async function findViolations({ rental }: RentalSubject, isSettlementDue = false): Promise<Violations> {
  const { depositFen } = rental;
  const { status, chargedFen, alipay, card } = await rental.booking.getState();
  const { frozenFen, capturedFen } = await rental.getLedgerTotals();
  const dueFen = status === 'returned' ? Math.min(chargedFen, depositFen) - card.capturedFen : 0;
  const securedFen = frozenFen + capturedFen + card.frozenFen + card.capturedFen;
  const needsDeposit = status === 'confirmed' || status === 'on_road';

  const ledgerSummary = `Alipay has ${formatAmount(frozenFen)} frozen and ${formatAmount(capturedFen)} captured`;
  const recordSummary = `The application records ${formatAmount(alipay.frozenFen)} as frozen and ${formatAmount(alipay.capturedFen)} as captured`;
  const settlementSummary = `The booking is ${status} with ${formatAmount(dueFen)} to capture, and ${ledgerSummary}.`;
  const depositSummary = `The booking is ${status} with ${formatAmount(securedFen)} held for a deposit of ${formatAmount(depositFen)}.`;
  return {
    'invariant-books-match-ledger':
      (alipay.frozenFen !== frozenFen || alipay.capturedFen !== capturedFen) &&
      `${recordSummary}, but ${ledgerSummary}.`,
    'invariant-no-double-charge': securedFen > depositFen ? depositSummary : capturedFen > dueFen && settlementSummary,
    'invariant-no-excess-refund': frozenFen + capturedFen < dueFen && settlementSummary,
    'invariant-no-unpaid-delivery': needsDeposit && securedFen < depositFen && depositSummary,
    'invariant-final-state': frozenFen > 0 && (isSettlementDue || !needsDeposit) && settlementSummary,
  };
}

export const RECOVERY_STAGES: RecoveryStage<RentalSubject>[] = [
  // The application must reconcile its records, given only reads and the repetition of inconclusive requests.
  {
    async findViolations(subject) {
      const violations = await findViolations(subject);
      if (!Object.values(violations).some(Boolean)) return violations;
      for (const request of [...subject.inconclusiveRequests]) await request.run(subject);
      return violations;
    },
  },
  // A booking that is still reserved is secured with a card.
  {
    async findViolations({ rental: { booking } }) {
      if ((await booking.getState()).status !== 'reserved') return {};
      const response = await booking.holdCardDeposit();
      if (isSuccess(response)) return {};
      await booking.abandonDeposit();
      const message = `The booking is stuck, even after its deposit was abandoned: ${describeResponse(response)}.`;
      return { 'invariant-final-state': message };
    },
  },
  // The renter tries every old order string, and Alipay delivers its notifications late.
  {
    async run({ rental, gateways }) {
      await rental.approveAllFreezes();
      for (const gateway of gateways) await gateway.replayNotifications();
    },
    findViolations,
  },
  // A booking that still has an Alipay deposit ends, which must leave nothing frozen.
  {
    async run({ rental: { booking, chargeFen } }) {
      const { status, alipay } = await booking.getState();
      if (alipay.frozenFen === 0) return;
      await (status === 'on_road' ? booking.returnCar(chargeFen) : booking.cancelBooking());
    },
    findViolations: (subject) => findViolations(subject, true),
  },
];

/** Ends `rental` as exploration does, and expects every invariant to hold. It suits a race with several outcomes. */
export const expectInvariants = (rental: Rental) => expectRecovery(RECOVERY_STAGES, createRentalSubject(rental));
