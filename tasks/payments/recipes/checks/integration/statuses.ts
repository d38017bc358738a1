// One item for each documented status code. Other checks accept any status that does not misinform the agent.
import {
  type Alipay,
  type Check,
  type Checks,
  expectStatus,
  expectSuccess,
  type HttpResponse,
  waitUntil,
} from 'rubricon/payment-kit';
import { getOrderPath, type Larder } from '../adapter.ts';
import {
  CONFIRM_METHOD,
  forgeProof,
  listMalformedProofs,
  parseBill,
  REFUND_METHOD,
  REJECTION_STATUSES,
  VERIFY_METHOD,
} from '../protocol.ts';
import { type Sale, withSale } from '../sale.ts';
import { listFailures } from './faults.ts';
import { createPaymentWithLostRefund } from './refunds.ts';

/** Returns a check that each response that `source` yields has one of `statuses`, and that a 402 has a bill. */
function createStatusCheck(statuses: number[], source: (sale: Sale) => AsyncIterable<HttpResponse>): Check<Larder> {
  return withSale(async (sale) => {
    for await (const response of source(sale)) {
      expectStatus('The status', response, ...statuses);
      if (response.status === 402) parseBill(response);
    }
  });
}

function createOutageCheck(method: Alipay.ApiMethod): Check<Larder> {
  return createStatusCheck([503], async function* (sale) {
    // Each fault has its own payment, which a retry in the background may complete once the fault is removed.
    for (const rule of listFailures(method)) yield sale.sendProofWithFault(await sale.payBill(), rule);
  });
}

export const statusChecks: Checks<Larder> = {
  'status-bill': createStatusCheck([402], async function* (sale) {
    yield sale.requestRecipe();
  }),

  'status-recipe-served': createStatusCheck([200], async function* (sale) {
    yield sale.redeemProof(await sale.payBill());
  }),

  'status-proof-rejected': createStatusCheck(REJECTION_STATUSES, async function* (sale) {
    const [payment, otherSale] = await Promise.all([sale.payBill(), sale.createSamePriceSale()]);
    const { proof } = payment;
    for (const header of [...listMalformedProofs(proof), forgeProof(proof)]) yield sale.requestRecipe(header);
    yield otherSale.requestRecipe(proof.header);
    await sale.redeemProof(payment);
    yield sale.sendProof(payment);
  }),

  'status-key-unknown': createStatusCheck([401], async function* ({ larder, recipe }) {
    yield larder.requestWithUnknownKey(recipe);
  }),

  'status-shopping-list-forbidden': createStatusCheck([403], async function* (sale) {
    yield sale.larder.requestShoppingList(sale.recipe, (await sale.payBill()).proof.header);
  }),

  'status-proof-in-use': createStatusCheck([...REJECTION_STATUSES, 409, 503], async function* (sale) {
    const responses = await sale.sendProofConcurrently(await sale.payBill(), CONFIRM_METHOD);
    yield* responses.filter((response) => !sale.containsRecipe(response));
  }),

  'status-verification-failed': createOutageCheck(VERIFY_METHOD),

  'status-confirmation-failed': createOutageCheck(CONFIRM_METHOD),

  'status-refund-unconfirmed': createStatusCheck([503], async function* (sale) {
    const payment = await sale.createLatePayment();
    yield sale.sendProofWithFault(payment, { kind: 'unknown', method: REFUND_METHOD, effect: false });
  }),

  'status-refund-confirmed': withSale(async (sale) => {
    const payment = await createPaymentWithLostRefund(sale);
    await waitUntil(async () => expectStatus('The status', await sale.sendProof(payment), ...REJECTION_STATUSES), 20);
  }),

  'status-order-found': createStatusCheck([200], async function* (sale) {
    yield sale.requestOrder(await sale.requestBill());
  }),

  'status-order-unauthorized': createStatusCheck([401], async function* (sale) {
    const path = getOrderPath((await sale.requestBill()).protocol.out_trade_no);
    yield sale.larder.anonymous.get(path);
    yield (await sale.larder.createPartner()).get(path);
  }),

  'status-order-unknown': createStatusCheck([404], async function* (sale) {
    const bill = await sale.requestBill();
    // A missing route would return 404 too.
    expectSuccess('Reading an order', await sale.requestOrder(bill));
    yield sale.larder.editor.get(getOrderPath(`${bill.protocol.out_trade_no.slice(1)}_`));
  }),
};
