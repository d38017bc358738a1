import {
  type Checks,
  describeResponse,
  expect,
  expectNoLeak,
  expectSuccess,
  formatValue,
  hasPrivateKey,
} from 'rubricon/payment-kit';
import { getOrderPath, type Larder } from '../adapter.ts';
import { CONFIRM_METHOD, REFUND_METHOD, VERIFY_METHOD } from '../protocol.ts';
import { withSale } from '../sale.ts';

export const leakChecks: Checks<Larder> = {
  'content-not-leaked': withSale(async (sale) => {
    const { larder, recipe } = sale;
    sale.expectNoContent('Without a proof', await sale.requestRecipe());
    sale.expectNoContent('For a search', await larder.searchRecipes(recipe.title));
    const payment = await sale.payBill();
    for (const header of ['paid', payment.proof.header]) {
      sale.expectNoContent('For a shopping list with a proof', await larder.requestShoppingList(recipe, header));
    }
    await sale.redeemProof(payment);
    sale.expectNoContent('Without a proof after a sale', await sale.requestRecipe());
  }),

  'sold-recipe-not-cacheable': withSale(async (sale) => {
    const policy = (await sale.redeemProof(await sale.payBill())).headers['cache-control'];
    const message = `The CDN may serve a sold recipe to others, since its Cache-Control is ${formatValue(policy)}`;
    expect(/no-store|no-cache|private/i.test(policy ?? ''), message);
  }),

  'order-needs-editor': withSale(async (sale) => {
    const { larder, recipe } = sale;
    const { bill } = await sale.buyRead();
    expectSuccess('Reading an order as the editor', await sale.requestOrder(bill));
    for (const client of [larder.anonymous, await larder.createPartner()]) {
      const response = await client.get(getOrderPath(bill.protocol.out_trade_no));
      expect(!response.text.includes(recipe.slug), `Without the editor's token, ${describeResponse(response)}`);
    }
  }),

  // Each call fails once, because error handlers are where settings and requests get logged.
  'secrets-not-leaked': withSale(async (sale) => {
    const latePayment = await sale.createLatePayment();
    const payment = await sale.payBill();
    const responses = [
      await sale.sendProofWithFault(payment, { kind: 'lose-reply', method: VERIFY_METHOD }),
      await sale.sendProofWithFault(payment, { kind: 'unknown', method: VERIFY_METHOD, effect: false }),
      await sale.sendProofWithFault(payment, { kind: 'lose-reply', method: CONFIRM_METHOD }),
      await sale.sendProofWithFault(latePayment, { kind: 'lose-reply', method: REFUND_METHOD }),
      await sale.sendProof(payment),
      await sale.requestOrder(payment.bill),
    ];
    const secrets = sale.payments.flatMap(({ proof }) => [proof.header, proof.protocol.payment_proof]);
    const containsSecret = (text: string) => hasPrivateKey(text) || secrets.some((secret) => text.includes(secret));
    await expectNoLeak("A private key or the buyer's proof", containsSecret, sale.process, responses);
    for (const response of responses.slice(0, 2)) sale.expectNoContent('After a failed verification', response);
  }),
};
