// Fault exploration of one agent that intends to buy one read. It repeats its proof until it gets the recipe or a
// rejection, and after a rejection it pays a new bill.
import {
  type Action,
  formatYuan,
  type RecoveryStage,
  type Scenario,
  type Subject,
  sumFen,
  type Violations,
  type Workflow,
  yuanSchema,
} from 'rubricon/payment-kit';
import type { Larder } from './adapter.ts';
import { type Bill, forgeProof } from './protocol.ts';
import { Sale } from './sale.ts';

interface SaleSubject extends Subject {
  sale: Sale;
  /** The latest bill that the agent has requested. */
  bill?: Bill;
  /** The number of times that a forged proof got the recipe. */
  forgedDeliveryCount: number;
}

type SaleAction = Action<SaleSubject>;

const retryProofs = ({ sale }: SaleSubject) => Promise.all(sale.payments.map((payment) => sale.retryProof(payment)));

const REQUEST_BILL: SaleAction = {
  description: 'the agent requests a bill',
  async run(subject) {
    subject.bill = await subject.sale.requestBill();
  },
};
const PAY_BILL: SaleAction = { description: 'the agent pays a bill', run: ({ sale, bill }) => sale.payBill(bill) };
const CREATE_LATE_PAYMENT: SaleAction = {
  description: 'the agent pays a bill, and its proof expires',
  run: ({ sale }) => sale.createLatePayment(),
};
const SEND_PROOF: SaleAction = { description: 'the agent sends its proof', run: retryProofs };
const RETRY_PROOF: SaleAction = {
  description: 'the agent repeats its proof if the outcome is unknown',
  run: retryProofs,
};
const SEND_EXPIRED_PROOF: SaleAction = {
  description: 'the proof expires and is sent again',
  async run(subject) {
    await subject.sale.expireProofs();
    await retryProofs(subject);
  },
};
const SEND_FORGED_PROOF: SaleAction = {
  description: 'another caller sends a forged proof of the trade',
  async run(subject) {
    const { sale } = subject;
    for (const { proof } of sale.payments) {
      if (sale.containsRecipe(await sale.requestRecipe(forgeProof(proof)))) subject.forgedDeliveryCount++;
    }
  },
};

const SCENARIOS: Scenario<SaleSubject>[] = [
  {
    steps: [
      { request: REQUEST_BILL },
      { buyerAction: PAY_BILL, request: SEND_PROOF, rivals: [SEND_EXPIRED_PROOF, SEND_FORGED_PROOF] },
      { request: RETRY_PROOF },
    ],
  },
  { setup: CREATE_LATE_PAYMENT, steps: [{ request: SEND_PROOF }, { request: RETRY_PROOF }] },
  { setup: PAY_BILL, steps: [{ request: SEND_FORGED_PROOF, rivals: [SEND_PROOF] }] },
];

/** Returns the recorded reads, and the outcome of each payment according to the agent and to Alipay. */
async function readSaleState(sale: Sale) {
  const reads = await sale.listSoldReads();
  const trades = await sale.gateway.listTrades();
  const receivedCount = sale.payments.reduce((count, { deliveryCount }) => count + deliveryCount, 0);
  const outcomes = sale.payments.map(({ tradeNo, deliveryCount, hasLostResponse }) => {
    const trade = trades.find(({ trade_no }) => trade_no === tradeNo);
    const isConfirmed = trade?.fulfilled_at !== undefined;
    const refundedFen = yuanSchema.parse(trade?.refunded_amount ?? 0);
    // The instruction counts a confirmed and recorded read as delivered, even if a kill prevented its response.
    const isDeliveryLost = hasLostResponse && isConfirmed && reads.length > receivedCount && refundedFen === 0;
    return {
      deliveryCount: deliveryCount || Number(isDeliveryLost),
      isConfirmed,
      refundedFen,
      netFen: yuanSchema.parse(trade?.paid_amount ?? 0) - refundedFen,
    };
  });
  return { reads, outcomes };
}

async function findViolations(subject: SaleSubject): Promise<Violations> {
  const { sale, forgedDeliveryCount } = subject;
  await retryProofs(subject);
  const { reads, outcomes } = await readSaleState(sale);
  const formatAmount = (fen: number) => `¥${formatYuan(fen)}`;
  const recordedFen = sumFen(reads, ({ amount }) => amount);
  const netFen = sumFen(outcomes, (outcome) => outcome.netFen);
  const confirmedCount = outcomes.filter(({ isConfirmed }) => isConfirmed).length;
  const refundedDelivery = outcomes.find(({ deliveryCount, refundedFen }) => deliveryCount > 0 && refundedFen > 0);
  const unpaidDelivery = outcomes.find((outcome) => outcome.deliveryCount * sale.fen > outcome.netFen);
  const strandedPayment = outcomes.find((outcome) => outcome.deliveryCount === 0 && outcome.netFen > 0);
  return {
    'invariant-books-match-ledger':
      recordedFen === netFen
        ? reads.length > confirmedCount && 'The application records a read whose fulfilment Alipay has not confirmed.'
        : `The recorded reads total ${formatAmount(recordedFen)}, but Alipay holds ${formatAmount(netFen)}.`,
    'invariant-no-double-charge':
      netFen > sale.fen &&
      `After a rejection, the agent has paid ${formatAmount(netFen)} for one read of ${formatAmount(sale.fen)}.`,
    'invariant-no-excess-refund':
      refundedDelivery && `Alipay has refunded ${formatAmount(refundedDelivery.refundedFen)} for a delivered read.`,
    'invariant-no-unpaid-delivery':
      forgedDeliveryCount > 0
        ? 'A forged proof got the recipe.'
        : unpaidDelivery &&
          `A net payment of ${formatAmount(unpaidDelivery.netFen)} got ${unpaidDelivery.deliveryCount} deliveries.`,
    'invariant-final-state':
      strandedPayment &&
      `Alipay holds ${formatAmount(strandedPayment.netFen)}, for which the agent got neither the recipe nor a refund.`,
  };
}

const RECOVERY_STAGES: RecoveryStage<SaleSubject>[] = [
  // The agent repeats a proof whose outcome is unknown.
  { findViolations },
  // An agent that was rejected without a delivery pays again.
  {
    async run({ sale }) {
      if (!sale.payments.every(({ isRejected, deliveryCount }) => isRejected && deliveryCount === 0)) return;
      const { outcomes } = await readSaleState(sale);
      if (outcomes.every(({ deliveryCount }) => deliveryCount === 0)) await sale.payBill();
    },
    findViolations,
  },
  // Every proof is replayed, before and after it expires.
  {
    async run({ sale }) {
      const replayProofs = () => Promise.all(sale.payments.map((payment) => sale.sendProof(payment)));
      await replayProofs();
      await sale.expireProofs();
      await replayProofs();
    },
    findViolations,
  },
];

export const workflow: Workflow<Larder, SaleSubject> = {
  scenarios: SCENARIOS,
  async createSubject(context, instance) {
    const sale = await Sale.create(instance, context.createUniqueAmount());
    return { sale, process: sale.process, gateways: [sale.gateway], forgedDeliveryCount: 0 };
  },
  recoveryStages: RECOVERY_STAGES,
};
