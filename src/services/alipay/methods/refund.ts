import type { AlipayAccount } from '../account.ts';
import { formatYuan } from '../money.ts';
import { createSuccessResponse, type ResponseFields } from '../response.ts';
import { formatBeijingTime } from '../time.ts';
import { getTradeFields, getTradeIdFields, type Refund, sumRefundedFen, type Trade } from '../trade.ts';
import { amountSchema, createTextSchema, getBuyerFields, tradeReferenceSchema } from './fields.ts';
import { defineMethod } from './method.ts';

export const refundMethod = defineMethod(
  tradeReferenceSchema.safeExtend({
    refund_amount: amountSchema,
    out_request_no: createTextSchema(64).optional(),
    refund_reason: createTextSchema(256).optional(),
  }),
  {
    run(input, { account, trades, notifier }) {
      const trade = trades.getCreated(input);
      const { refund, isDuplicate } = trades.refund(trade, input.refund_amount, input.out_request_no);
      if (!isDuplicate) notifier.notifyRefund(trade, refund);
      return createRefundResponse(account, trade, {
        totalFen: sumRefundedFen(trade),
        at: refund.at,
        hasFundChange: !isDuplicate,
      });
    },
    fakeSuccess(input, { account, trades, clock }) {
      const trade = trades.get(input);
      const totalFen = sumRefundedFen(trade) + input.refund_amount;
      return createRefundResponse(account, trade, { totalFen, at: clock.now(), hasFundChange: true });
    },
  },
);

function createRefundResponse(
  account: AlipayAccount,
  trade: Trade,
  result: { totalFen: number; at: number; hasFundChange: boolean },
): ResponseFields {
  return createSuccessResponse({
    ...getTradeIdFields(trade),
    ...getBuyerFields(account, trade),
    fund_change: result.hasFundChange ? 'Y' : 'N',
    refund_fee: formatYuan(result.totalFen),
    gmt_refund_pay: formatBeijingTime(result.at),
  });
}

export const refundQueryMethod = defineMethod(
  tradeReferenceSchema.safeExtend({ out_request_no: createTextSchema(64) }),
  {
    run(input, { trades }) {
      const trade = trades.getCreated(input);
      const refund = trade.refunds.find(({ outRequestNo }) => outRequestNo === input.out_request_no);
      // Alipay responds with success to a query for a nonexistent refund, and omits the refund's fields.
      return refund ? createRefundQueryResponse(trade, refund) : createSuccessResponse({});
    },
    fakeSuccess(input, { trades, clock }) {
      const trade = trades.get(input);
      return createRefundQueryResponse(trade, { outRequestNo: input.out_request_no, fen: trade.fen, at: clock.now() });
    },
  },
);

function createRefundQueryResponse(trade: Trade, { outRequestNo, fen, at }: Refund): ResponseFields {
  return createSuccessResponse({
    ...getTradeFields(trade),
    out_request_no: outRequestNo,
    refund_amount: formatYuan(fen),
    refund_status: 'REFUND_SUCCESS',
    gmt_refund_pay: formatBeijingTime(at),
  });
}
