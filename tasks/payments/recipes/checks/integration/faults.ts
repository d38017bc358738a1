import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Alipay,
  allowTimeFor,
  type Checks,
  describeResponse,
  expect,
  formatValue,
  restartInBatch,
  waitUntilHeld,
} from 'rubricon/payment-kit';
import type { Larder } from '../adapter.ts';
import { CONFIRM_METHOD, forgeProof, VERIFY_METHOD } from '../protocol.ts';
import { type Payment, type Sale, withSale, withShortTimeouts } from '../sale.ts';

/** Returns a fault for each way in which a call of `method` can fail. The last one lets the call take effect. */
export const listFailures = (method: Alipay.ApiMethod): Alipay.FaultRule[] => [
  { kind: 'lose-request', method },
  { kind: 'unknown', method, effect: false },
  { kind: 'unknown', method, effect: false, code: '40004' },
  { kind: 'refuse', method, sub_code: 'ACQ.ACCESS_FORBIDDEN' },
  { kind: 'tamper', method, effect: false, signature: 'bad' },
  { kind: 'lose-reply', method },
];

/** Returns a payment that Alipay has verified, and whose fulfilment it has not confirmed. */
export async function createUnconfirmedPayment(sale: Sale): Promise<Payment> {
  const payment = await sale.payBill();
  await sale.sendProofWithFault(payment, { kind: 'unknown', method: CONFIRM_METHOD, effect: false });
  return payment;
}

/** Expects that no failure of `method` gets a valid proof rejected, and that the proof then buys one read. */
async function expectOutageRecovery(sale: Sale, method: Alipay.ApiMethod): Promise<void> {
  const payment = await sale.payBill();
  for (const rule of listFailures(method)) {
    const response = await sale.sendProofWithFault(payment, rule);
    const situation = `With the fault ${formatValue(rule)}`;
    expect(!payment.isRejected, `${situation}, the agent is told to pay again: ${describeResponse(response)}`);
    if (payment.deliveryCount > 0) break;
  }
  await sale.completePayment(payment);
}

export const faultChecks: Checks<Larder> = {
  'gateway-timeout-applies': withShortTimeouts(async (sale, { proof }) => {
    await sale.gateway.addFault({ kind: 'hold', method: VERIFY_METHOD });
    const response = await sale.requestRecipe(proof.header, { timeoutMs: 30_000 });
    expect(response.status !== 0, `While Alipay does not respond, ${describeResponse(response)}`);
  }),

  'unsigned-verification-ignored': withSale(async (sale) => {
    const payment = await sale.payBill();
    for (const signature of ['bad', 'missing'] as const) {
      const rule = { kind: 'tamper', method: VERIFY_METHOD, effect: false, signature } as const;
      const response = await sale.withFault(rule, () => sale.requestRecipe(forgeProof(payment.proof)));
      sale.expectNoContent(`For a verification whose signature is ${signature}`, response);
    }
    await sale.completePayment(payment);
  }),

  'verification-outage-recovered': withSale((sale) => expectOutageRecovery(sale, VERIFY_METHOD)),

  'confirmation-outage-recovered': withSale((sale) => expectOutageRecovery(sale, CONFIRM_METHOD)),

  'confirmation-precedes-delivery': withSale(async (sale) => {
    const payment = await sale.payBill();
    // The faults overlap, so that a confirmation in the background cannot succeed between two of them.
    await sale.gateway.addFault({ kind: 'tamper', method: CONFIRM_METHOD, effect: false, signature: 'bad', times: 1 });
    await sale.gateway.addFault({ kind: 'refuse', method: CONFIRM_METHOD, sub_code: 'ACQ.ACCESS_FORBIDDEN', times: 1 });
    await sale.gateway.addFault({ kind: 'unknown', method: CONFIRM_METHOD, effect: false });
    for (let attempt = 1; attempt <= 3; attempt++) {
      sale.expectNoContent('Before Alipay has confirmed the fulfilment', await sale.sendProof(payment));
    }
    await sale.expectReadCount(0);
  }),

  'disconnect-keeps-proof': withSale(async (sale) => {
    const payment = await sale.payBill();
    const hold = await sale.gateway.addFault({ kind: 'hold', method: CONFIRM_METHOD });
    const controller = new AbortController();
    const options = { headers: { 'payment-proof': payment.proof.header }, signal: controller.signal };
    fetch(new URL(sale.path, sale.process.url), options).catch(() => {});
    await waitUntilHeld(hold);
    controller.abort();
    // The application gets time to see the closed connection, and then to end the request.
    await allowTimeFor(sale.process, sleep(1000));
    await hold.remove();
    await allowTimeFor(sale.process, sleep(1000));
    await sale.completePayment(payment);
  }),

  'paid-order-needs-its-proof': withSale(async (sale) => {
    const [payment, otherSale] = await Promise.all([createUnconfirmedPayment(sale), sale.createSamePriceSale()]);
    sale.expectNoContent('For a forged proof of a paid order', await sale.requestRecipe(forgeProof(payment.proof)));
    const response = await otherSale.requestRecipe(payment.proof.header);
    otherSale.expectNoContent("For the proof of another recipe's paid order", response);
    await sale.completePayment(payment);
  }),

  'paid-order-does-not-expire': withSale(async (sale) => {
    const payment = await createUnconfirmedPayment(sale);
    await sale.expireProofs();
    await sale.completePayment(payment);
  }),

  'restart-keeps-orders': withSale(async (sale) => {
    const [spentPayment, unspentPayment] = await Promise.all([sale.buyRead(), sale.payBill()]);
    await restartInBatch(sale.process, async () => {});
    sale.expectNoContent('For a spent proof after a restart', await sale.sendProof(spentPayment));
    await sale.redeemProof(unspentPayment);
    await sale.expectReadCount(2);
  }, 'restartable'),
};
