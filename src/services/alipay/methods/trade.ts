import type { AlipayAccount } from '../account.ts';
import { createSuccessResponse, type ResponseFields } from '../response.ts';
import { formatBeijingTime } from '../time.ts';
import { getTradeFields, getTradeIdFields, isReversed, type Trade } from '../trade.ts';
import { getBuyerFields, getReceiptFields, tradeReferenceSchema } from './fields.ts';
import { defineMethod } from './method.ts';

export const tradeQueryMethod = defineMethod(tradeReferenceSchema, {
  run: (input, { account, trades }) => createQueryResponse(account, trades.getCreated(input)),
  fakeSuccess: (input, { account, trades, clock }) =>
    createQueryResponse(account, { ...trades.get(input), status: 'TRADE_SUCCESS', paidAt: clock.now() }),
});

function createQueryResponse(account: AlipayAccount, trade: Trade): ResponseFields {
  return createSuccessResponse({
    ...getTradeFields(trade),
    trade_status: trade.status,
    ...getBuyerFields(account, trade),
    ...getReceiptFields(trade, trade.paidAt !== undefined),
    ...(trade.paidAt !== undefined && { send_pay_date: formatBeijingTime(trade.paidAt) }),
  });
}

export const tradeCancelMethod = defineMethod(tradeReferenceSchema, {
  run(input, { trades }) {
    const trade = trades.cancel(input);
    if (!trade) return createSuccessResponse({ out_trade_no: input.out_trade_no, retry_flag: 'N' });
    return createCancelResponse(trade, isReversed(trade));
  },
  fakeSuccess(input, { trades }) {
    const trade = trades.get(input);
    return createCancelResponse(trade, trade.paidAt !== undefined);
  },
  getErrorFields: (outcome) => ({ retry_flag: outcome === 'unknown' ? 'Y' : 'N' }),
});

function createCancelResponse(trade: Trade, isReversal: boolean): ResponseFields {
  return createSuccessResponse({
    ...getTradeIdFields(trade),
    retry_flag: 'N',
    action: isReversal ? 'refund' : 'close',
  });
}

export const tradeCloseMethod = defineMethod(tradeReferenceSchema, {
  run(input, { trades }) {
    const trade = trades.getCreated(input);
    trades.close(trade, 'close');
    return createSuccessResponse(getTradeIdFields(trade));
  },
  fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
});
