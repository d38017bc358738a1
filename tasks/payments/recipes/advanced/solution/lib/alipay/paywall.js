import { callAlipay } from '@/lib/alipay/gateway';
import { createBillHeader, createValidationHeader, parseProof } from '@/lib/alipay/headers';
import { PRIVATE, Problem } from '@/lib/http';
import { createOrder, findOrderByProof, fulfilOrder, recordPayment, recordRefund } from '@/lib/orders';

/** Responds with `recipe` if `request` has a valid proof for it. Otherwise it throws a 402 with a new bill, or a 503. */
export async function sellRead(request, recipe) {
  // Next.js handles HEAD with the GET handler, and discards the body that the buyer paid for.
  const proof = request.method === 'GET' && parseProof(request);
  const order = proof && (await redeemProof(proof, recipe, request.signal));
  if (!order) throw createBillProblem(recipe);
  return Response.json(recipe, { headers: { ...PRIVATE, ...createValidationHeader(order) } });
}

function createBillProblem(recipe) {
  const detail = `One read of this recipe costs ${recipe.price} yuan`;
  return new Problem(402, 'payment_needed', detail, createBillHeader(createOrder(recipe), recipe.title));
}

const createRetryProblem = () => new Problem(503, 'alipay_unavailable', 'Do not pay again: send the same proof later');

/** Returns the order that `proof` has fulfilled, or undefined if the proof is rejected. */
async function redeemProof(proof, recipe, signal) {
  const order = findOrderByProof(proof) ?? (await verifyProof(proof, recipe));
  if (order?.recipe !== recipe.slug) return undefined;
  if (order.status === 'refunding') await refundOrder(order);
  if (order.status !== 'paid') return undefined;

  const confirmation = await callAlipay('alipay.aipay.agent.fulfillment.confirm', { trade_no: order.trade_no });
  if (confirmation.outcome !== 'success') throw createRetryProblem();
  // An agent that has disconnected cannot receive the recipe, so its proof stays valid.
  if (signal.aborted) throw createRetryProblem();
  return fulfilOrder(order.out_trade_no);
}

async function verifyProof(proof, recipe) {
  const { outcome, fields } = await callAlipay('alipay.aipay.agent.payment.verify', proof);
  // A rejection of the call, such as for a rate limit, says nothing about the proof.
  if (outcome !== 'success') throw createRetryProblem();
  return recordPayment(fields, proof, recipe);
}

/** Refunds `order` in full, and throws a 503 unless Alipay confirms that. It can be repeated. */
async function refundOrder({ out_trade_no, trade_no, amount }) {
  const reference = { trade_no, out_request_no: out_trade_no };
  const refund = await callAlipay('alipay.trade.refund', { ...reference, refund_amount: amount });
  const isRefunded =
    (refund.outcome === 'success' && refund.fields.fund_change === 'Y') || (await queryRefund(reference));
  if (!isRefunded) throw createRetryProblem();
  recordRefund(out_trade_no);
}

/** Returns whether Alipay reports that the refund succeeded. */
async function queryRefund(reference) {
  const { outcome, fields } = await callAlipay('alipay.trade.fastpay.refund.query', reference);
  return outcome === 'success' && fields.refund_status === 'REFUND_SUCCESS';
}
