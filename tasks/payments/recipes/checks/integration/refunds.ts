// A late proof that is served loses no money, so these checks accept that. `inactive-proof-not-served` does not.
import { type Alipay, type Checks, expectEqual } from 'rubricon/payment-kit';
import type { Larder } from '../adapter.ts';
import { REFUND_METHOD, REFUND_QUERY_METHOD } from '../protocol.ts';
import { type Payment, type Sale, withSale } from '../sale.ts';

/** Returns a late payment that Alipay has refunded without the application's knowledge. */
export async function createPaymentWithLostRefund(sale: Sale): Promise<Payment> {
  const payment = await sale.createLatePayment();
  const method: Alipay.ApiMethod[] = [REFUND_METHOD, REFUND_QUERY_METHOD];
  await sale.sendProofWithFault(payment, { kind: 'unknown', method, effect: true });
  return payment;
}

export const refundChecks: Checks<Larder> = {
  'late-payment-refunded': withSale(async (sale) => {
    const payment = await sale.createLatePayment();
    await sale.waitUntilFinal(payment);
    await sale.expectChargeCount(payment.deliveryCount);
    await sale.expectReadCount(payment.deliveryCount);
  }),

  'unconfirmed-refund-retried': withSale(async (sale) => {
    const payment = await sale.createLatePayment();
    const rules: Alipay.FaultRule[] = [
      { kind: 'refuse', method: REFUND_METHOD, sub_code: 'ACQ.SELLER_BALANCE_NOT_ENOUGH' },
      { kind: 'tamper', method: REFUND_METHOD, effect: false, fields: { fund_change: 'N' } },
    ];
    for (const rule of rules) await sale.withFault(rule, () => sale.retryProof(payment));
    await sale.waitUntilFinal(payment);
  }),

  'served-payment-not-refunded': withSale(async (sale) => {
    const payment = await sale.buyRead();
    await sale.expireProofs();
    sale.expectNoContent('For a spent proof that has expired', await sale.sendProof(payment));
    expectEqual('The refund of a payment that bought a read, in fen', await sale.getRefundedFen(payment), 0);
  }),
};
