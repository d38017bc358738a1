import { callAlipay } from '@/lib/alipay/gateway';
import { createBillHeader, createValidationHeader, parseProof } from '@/lib/alipay/headers';
import { Problem } from '@/lib/http';
import { createOrder, findOrder, fulfilOrder } from '@/lib/orders';
import { store } from '@/lib/store';

export async function sellRead(request, recipe) {
  const proof = parseProof(request);
  const order = proof && claimProof(request.headers.get('Payment-Proof')) && (await redeemProof(proof));
  if (!order) throw createBillProblem(recipe);
  return Response.json(recipe, { headers: createValidationHeader(order) });
}

function createBillProblem(recipe) {
  const detail = `${recipe.steps[0]} Read on for ${recipe.price} yuan`;
  return new Problem(402, 'payment_needed', detail, createBillHeader(createOrder(recipe), recipe.title));
}

/** Returns whether this is the first request with `header`. */
function claimProof(header) {
  if (store().get('used_proofs', header)) return false;
  store().put('used_proofs', header, { at: new Date().toISOString() });
  return true;
}

async function redeemProof(proof) {
  const verification = await callAlipay('alipay.aipay.agent.payment.verify', proof);
  const order = verification.active && findOrder(verification.out_trade_no);
  if (!order) return undefined;

  const fulfilledOrder = fulfilOrder(order.out_trade_no, proof.trade_no);
  await callAlipay('alipay.aipay.agent.fulfillment.confirm', { trade_no: proof.trade_no });
  return fulfilledOrder ?? order;
}
