import type { AlipayAccount } from '../account.ts';
import type { Gateway } from '../gateway.ts';
import { formatYuan } from '../money.ts';
import { createSuccessResponse, type ResponseFields } from '../response.ts';
import { formatBeijingTime } from '../time.ts';
import { getTradeFields, type Trade } from '../trade.ts';
import { getBuyerFields, getReceiptFields } from './fields.ts';

/** Creates the response of `alipay.trade.pay`. Without `paidAt`, it reports that the buyer has yet to pay. */
export function createPayResponse(account: AlipayAccount, trade: Trade, paidAt: number | undefined): ResponseFields {
  const fields = {
    ...getTradeFields(trade),
    ...getBuyerFields(account, trade),
    ...getReceiptFields(trade, paidAt !== undefined),
  };
  return paidAt === undefined
    ? createSuccessResponse(fields, '10003')
    : createSuccessResponse({ ...fields, gmt_payment: formatBeijingTime(paidAt) });
}

export function fakePayResponse(
  input: { out_trade_no: string; total_amount: number },
  gateway: Gateway,
): ResponseFields {
  const { account, trades, clock } = gateway;
  return {
    ...createPayResponse(account, trades.get(input), clock.now()),
    total_amount: formatYuan(input.total_amount),
  };
}
