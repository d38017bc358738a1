import { type Check, type Checks, expect, expectEqual, formatYuan } from 'rubricon/payment-kit';
import { createRandomHex, type Larder } from '../adapter.ts';
import {
  CONFIRM_METHOD,
  encodeHeader,
  forgeProof,
  listMalformedProofs,
  reencodeProof,
  VERIFY_METHOD,
} from '../protocol.ts';
import { type Sale, waitUntilExpired, withSale, withShortTimeouts } from '../sale.ts';

const UNKNOWN_TRADE_NO = '2'.repeat(28);

/** Returns a check that a signed verification whose `field` is `getValue(sale)` neither delivers nor spends the proof. */
function createMismatchCheck(field: string, getValue: (sale: Sale) => string): Check<Larder> {
  return withSale(async (sale) => {
    const payment = await sale.payBill();
    const rule = { kind: 'tamper', method: VERIFY_METHOD, fields: { [field]: getValue(sale) } } as const;
    sale.expectNoContent(`For a verification with another ${field}`, await sale.sendProofWithFault(payment, rule));
    await sale.completePayment(payment);
  });
}

export const proofChecks: Checks<Larder> = {
  'malformed-proof-rejected': withSale(async (sale) => {
    const payment = await sale.payBill();
    for (const header of listMalformedProofs(payment.proof)) {
      sale.expectNoContent(`For the proof ${header}`, await sale.requestRecipe(header));
    }
    await sale.redeemProof(payment);
  }),

  'forged-proof-rejected': withSale(async (sale) => {
    const payment = await sale.payBill();
    const protocol = { payment_proof: createRandomHex(32), trade_no: UNKNOWN_TRADE_NO };
    const unknownProof = encodeHeader({ protocol, method: payment.proof.method });
    sale.expectNoContent('For the proof of an unknown trade', await sale.requestRecipe(unknownProof));
    sale.expectNoContent('For a forged proof of a real trade', await sale.requestRecipe(forgeProof(payment.proof)));
    await sale.redeemProof(payment);
  }),

  'proof-bound-to-recipe': withSale(async (sale) => {
    const [payment, otherSale] = await Promise.all([sale.payBill(), sale.createSamePriceSale()]);
    await otherSale.requestBill();
    otherSale.expectNoContent("For another recipe's proof", await otherSale.requestRecipe(payment.proof.header));
    await otherSale.expectReadCount(0);
    await sale.redeemProof(payment);
  }),

  'proof-works-once': withSale(async (sale) => {
    const { proof } = await sale.buyRead();
    sale.expectNoContent('For a spent proof', await sale.requestRecipe(proof.header));
    sale.expectNoContent('For a spent proof in another encoding', await sale.requestRecipe(reencodeProof(proof)));
    await sale.expectReadCount(1);
  }),

  'client-session-optional': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.redeemProof({ ...payment, proof: { ...payment.proof, header: reencodeProof(payment.proof) } });
  }),

  'verification-amount-checked': createMismatchCheck('amount', ({ fen }) => formatYuan(fen - 1)),
  'verification-order-checked': createMismatchCheck('out_trade_no', () => createRandomHex(16)),
  'verification-resource-checked': createMismatchCheck('resource_id', ({ path }) => `${path}-2`),
  'verification-trade-checked': createMismatchCheck('trade_no', () => UNKNOWN_TRADE_NO),

  'inactive-proof-not-served': withSale(async (sale) => {
    sale.expectNoContent('For a proof that is no longer active', await sale.sendProof(await sale.createLatePayment()));
    await sale.expectReadCount(0);
  }),

  'expired-order-not-served': withShortTimeouts(async (sale, payment) => {
    await waitUntilExpired(payment.bill);
    await sale.gateway.addFault({ kind: 'tamper', method: VERIFY_METHOD, effect: false });
    await sale.waitUntilFinal(payment);
    expect(payment.deliveryCount === 0, 'An expired order was served, because Alipay reported its proof as active');
  }),

  'concurrent-proof-served-once': withSale(async (sale) => {
    for (const method of [VERIFY_METHOD, CONFIRM_METHOD] as const) {
      const payment = await sale.payBill();
      await sale.sendProofConcurrently(payment, method);
      if (payment.deliveryCount === 0) await sale.redeemProof(payment);
      expectEqual(`Deliveries for one proof that was repeated during ${method}`, payment.deliveryCount, 1);
    }
    await sale.expectReadCount(2);
  }),

  'head-keeps-proof': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.requestRecipe(payment.proof.header, { method: 'HEAD' });
    await sale.completePayment(payment);
  }),
};
