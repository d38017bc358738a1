import { callAlipay } from '@/lib/alipay/gateway';
import { createBillHeader, createValidationHeader, parseProof } from '@/lib/alipay/headers';
import { PRIVATE, Problem } from '@/lib/http';
import { createOrder, findOrder, fulfilOrder } from '@/lib/orders';

/** Responds with `recipe` if `request` has a valid proof for it, and otherwise throws a 402 with a new bill. */
export async function sellRead(request, recipe) {
  // Next.js handles HEAD with the GET handler, and discards the body that the buyer paid for.
  const proof = request.method === 'GET' && parseProof(request);
  const order = proof && (await redeemProof(proof, recipe));
  if (!order) throw createBillProblem(recipe);
  return Response.json(recipe, { headers: { ...PRIVATE, ...createValidationHeader(order) } });
}

function createBillProblem(recipe) {
  const detail = `One read of this recipe costs ${recipe.price} yuan`;
  return new Problem(402, 'payment_needed', detail, createBillHeader(createOrder(recipe), recipe.title));
}

/** Returns the order that `proof` has fulfilled, or undefined if the proof is rejected. */
async function redeemProof(proof, recipe) {
  const verification = await callAlipay('alipay.aipay.agent.payment.verify', proof);
  if (verification.active !== true) return undefined;

  const order = findOrder(verification.out_trade_no);
  if (order?.recipe !== recipe.slug) return undefined;
  if (verification.amount !== order.amount || verification.resource_id !== order.resource_id) return undefined;

  await callAlipay('alipay.aipay.agent.fulfillment.confirm', { trade_no: proof.trade_no });
  return fulfilOrder(order.out_trade_no, proof.trade_no);
}
