import { requireEditor } from '@/lib/access';
import { PRIVATE, Problem, route } from '@/lib/http';
import { findOrder } from '@/lib/orders';

export const GET = route((request, { outTradeNo }) => {
  requireEditor(request);
  const order = findOrder(outTradeNo);
  if (!order) throw new Problem(404, 'no_such_order', `There is no order ${outTradeNo}`);
  const { out_trade_no, recipe, amount, status, trade_no } = order;
  return Response.json({ out_trade_no, recipe, amount, status, trade_no }, { headers: PRIVATE });
});
