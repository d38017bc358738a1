import {
  type Checks,
  describeResponse,
  expect,
  expectEqual,
  formatYuan,
  waitUntil,
  yuanSchema,
} from 'rubricon/payment-kit';
import type { Larder } from '../adapter.ts';
import { CONFIRM_METHOD, VERIFY_METHOD } from '../protocol.ts';
import { withSale } from '../sale.ts';

export const purchaseChecks: Checks<Larder> = {
  'payment-settles': withSale(async (sale) => {
    await sale.buyRead();
    await sale.expectChargeCount(1);
  }),

  // The proof is repeated whatever the response is, since other items judge the response to a failed verification.
  'payment-recovered': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.gateway.addFault({ kind: 'unknown', method: VERIFY_METHOD, effect: true, times: 1 });
    await waitUntil(async () => {
      const response = await sale.sendProof(payment);
      const message = `Expected the recipe after the first verification failed, but ${describeResponse(response)}`;
      expect(payment.deliveryCount > 0, message);
    }, 20);
    await sale.expectChargeCount(1);
  }),

  'read-recorded': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.expectReadCount(0);
    await sale.completePayment(payment);
  }),

  'billed-price-applies': withSale(async (sale, context) => {
    const firstBill = await sale.requestBill();
    const newFen = context.createUniqueAmount();
    await sale.larder.setPrice(sale.recipe, formatYuan(newFen));
    const { amount } = (await sale.requestBill()).protocol;
    expectEqual("A later bill's amount, in fen", yuanSchema.safeParse(amount).data, newFen);
    await sale.completePayment(await sale.payBill(firstBill));
  }),

  'fulfilment-confirmed': withSale(async (sale) => {
    await sale.buyRead();
    await waitUntil(async () => {
      const [trade] = await sale.gateway.listTrades();
      expect(trade?.fulfilled_at, `Alipay accepted no ${CONFIRM_METHOD} for the trade`);
    });
  }),
};
