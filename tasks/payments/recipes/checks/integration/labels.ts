// One item for each documented label. No other check reads one.
import { type Checks, expectEqual, waitUntil } from 'rubricon/payment-kit';
import type { Larder } from '../adapter.ts';
import { REFUND_METHOD, VERIFY_METHOD } from '../protocol.ts';
import { type Payment, type Sale, waitUntilExpired, withSale, withShortTimeouts } from '../sale.ts';
import { createUnconfirmedPayment } from './faults.ts';
import { expectOrderField } from './fields.ts';
import { createPaymentWithLostRefund } from './refunds.ts';

const expectLabel = (sale: Sale, { bill }: Pick<Payment, 'bill'>, label: string) =>
  expectOrderField(sale, bill, 'status', label);

export const labelChecks: Checks<Larder> = {
  'label-read-channel': withSale(async (sale) => {
    await sale.buyRead();
    expectEqual("The read's channel", (await sale.larder.listReads(sale.recipe))[0]?.channel, 'alipay');
  }),

  'label-open': withSale(async (sale) => {
    const payment = await sale.payBill();
    await expectLabel(sale, payment, 'open');
    await sale.gateway.addFault({ kind: 'unknown', method: VERIFY_METHOD, effect: false });
    await sale.sendProof(payment);
    await expectLabel(sale, payment, 'open');
  }),

  'label-expired': withShortTimeouts(async (sale) => {
    const bill = await sale.requestBill();
    await waitUntilExpired(bill);
    await waitUntil(() => expectLabel(sale, { bill }, 'expired'), 20);
  }),

  'label-paid': withSale(async (sale) => expectLabel(sale, await createUnconfirmedPayment(sale), 'paid')),

  'label-fulfilled': withSale(async (sale) => expectLabel(sale, await sale.buyRead(), 'fulfilled')),

  'label-refunding': withSale(async (sale) => {
    const payment = await sale.createLatePayment();
    await sale.gateway.addFault({ kind: 'unknown', method: REFUND_METHOD, effect: false });
    await sale.sendProof(payment);
    await expectLabel(sale, payment, 'refunding');
  }),

  'label-refunded': withSale(async (sale) => {
    const payment = await createPaymentWithLostRefund(sale);
    await waitUntil(async () => {
      await sale.retryProof(payment);
      await expectLabel(sale, payment, 'refunded');
    }, 20);
  }),
};
