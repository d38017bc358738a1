// Checks for the products in which the application asks Alipay for something that the buyer then pays.
import { type Checks, withPurchase } from '../context.ts';
import { expect, expectEqual } from '../expect.ts';
import { describeResponse } from '../http.ts';
import type { FaultRule } from '../simulator-types.ts';

/** The application must give the buyer nothing to pay with, and a later request must work. */
const createFailedOfferCheck = (rule: FaultRule) =>
  withPurchase(async (purchase) => {
    const fault = await purchase.gateway.addFault({ ...rule, method: purchase.product.method });
    expectEqual('What the buyer can pay with', (await purchase.requestPayment()).offer, undefined);
    await purchase.expectUnpaid('After the request failed');
    await fault.remove();
    await purchase.pay();
  });

export const offerChecks: Checks = {
  'slow-offer-times-out': withPurchase(async (purchase) => {
    await purchase.gateway.addFault({ kind: 'hold', method: purchase.product.method });
    const { response } = await purchase.requestPayment();
    expect(response.status >= 400, `While Alipay does not respond, ${describeResponse(response)}`);
    await purchase.expectUnpaid('After the request failed');
  }, 'shortGatewayTimeout'),

  'rejected-offer-can-be-retried': createFailedOfferCheck({ kind: 'refuse', sub_code: 'ACQ.ACCESS_FORBIDDEN' }),
  'forged-offer-ignored': createFailedOfferCheck({ kind: 'tamper', effect: false, signature: 'bad' }),

  'offer-is-reused': withPurchase(async (purchase) => {
    const [first, second] = [await purchase.startPayment(), await purchase.startPayment()];
    expectEqual('What a second request gives the buyer', second.offer, first.offer);
    await purchase.completePayment(second);
  }),

  'unpaid-code-stays-payable': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.waitForQueries('While nobody has scanned the code');
    await purchase.gateway.useOrderCode('scan', attempt.offer ?? '');
    await purchase.waitForQueries('While the buyer has only scanned the code');
    await purchase.completePayment(attempt);
  }),
};
