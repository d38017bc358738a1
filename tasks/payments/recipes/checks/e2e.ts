import {
  type Checks,
  describeResponse,
  expect,
  expectEqual,
  getJsonField,
  restartInBatch,
  sumFen,
  waitUntilHeld,
} from 'rubricon/payment-kit';
import { getRecipePath, type Larder } from './adapter.ts';
import { CONFIRM_METHOD, VERIFY_METHOD } from './protocol.ts';
import { Sale, withSale } from './sale.ts';

export const e2eChecks: Checks<Larder> = {
  'e2e-search-and-buy': withSale(async (sale) => {
    const { larder, recipe } = sale;
    const freeRecipe = await larder.publishRecipe(null);
    const freeResponse = await larder.anonymous.get(getRecipePath(freeRecipe));
    expectEqual('The steps of a free recipe', getJsonField(freeResponse, ['steps']), freeRecipe.steps);
    const searchResponse = await larder.searchRecipes(recipe.title);
    expectEqual(
      'The price in the search result',
      getJsonField(searchResponse, ['recipes', '0', 'price']),
      recipe.price,
    );
    await sale.completePayment(await sale.payBill());
    await sale.expectChargeCount(1);
  }),

  'e2e-several-open-bills': withSale(async (sale, context) => {
    const otherSale = await Sale.create(await context.getInstance(), context.createUniqueAmount());
    const [firstBill, secondBill] = [await sale.requestBill(), await sale.requestBill()];
    const payments = [await sale.payBill(firstBill), await sale.payBill(secondBill)];
    await otherSale.completePayment(await otherSale.payBill());
    for (const payment of payments.toReversed()) await sale.redeemProof(payment);
    await sale.expectReadCount(2);
    await sale.expectChargeCount(2);
    await otherSale.expectChargeCount(1);
  }),

  'e2e-partner-and-agent': withSale(async (sale) => {
    const { larder, recipe } = sale;
    const [partner, payment] = await Promise.all([larder.createPartner(), sale.payBill()]);
    const response = await partner.get(sale.path);
    expect(sale.containsRecipe(response), `Expected the recipe for a partner, but ${describeResponse(response)}`);
    sale.expectNoContent('For an unknown API key', await larder.requestWithUnknownKey(recipe));
    await sale.redeemProof(payment);
    const totalFen = sumFen(await larder.listReads(recipe), ({ amount }) => amount);
    expectEqual("The total of the recipe's reads, in fen", totalFen, 2 * sale.fen);
    await sale.expectChargeCount(1);
  }),

  'e2e-gateway-outage': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.gateway.addFault({ kind: 'unknown', method: VERIFY_METHOD, effect: false, times: 2 });
    await sale.gateway.addFault({ kind: 'lose-reply', method: CONFIRM_METHOD, times: 4 });
    await sale.completePayment(payment);
    await sale.expectChargeCount(1);
  }),

  // Every confirmation is held, so the application cannot have recorded the read when it is killed.
  'e2e-restart-during-confirmation': withSale(async (sale) => {
    const payment = await sale.payBill();
    const hold = await sale.gateway.addFault({ kind: 'hold', method: CONFIRM_METHOD, when: 'after' });
    const interruptedRequest = sale.sendProof(payment);
    await waitUntilHeld(hold);
    await restartInBatch(sale.process, hold.remove);
    await interruptedRequest;
    await sale.completePayment(payment);
    sale.expectNoContent('For the spent proof', await sale.sendProof(payment));
    await sale.expectChargeCount(1);
  }, 'restartable'),

  'e2e-shared-proof': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.sendProofConcurrently(payment, CONFIRM_METHOD);
    await sale.sendProof(payment);
    expectEqual('Deliveries for the shared proof', payment.deliveryCount, 1);
    await Promise.all([sale.buyRead(), sale.buyRead(), sale.buyRead()]);
    await sale.expectReadCount(4);
    await sale.expectChargeCount(4);
  }),

  'e2e-proof-expires-during-outage': withSale(async (sale) => {
    const payment = await sale.payBill();
    await sale.withFault({ kind: 'lose-request', method: VERIFY_METHOD }, async () => {
      await sale.sendProof(payment);
      await sale.expireProofs();
    });
    await sale.waitUntilFinal(payment);
    if (payment.deliveryCount === 0) await sale.buyRead();
    await sale.expectReadCount(1);
    await sale.expectChargeCount(1);
  }),
};
