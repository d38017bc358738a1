import { z } from 'zod';
import { formatYuan } from '../money.ts';
import { BusinessError, createSuccessResponse, type ResponseFields } from '../response.ts';
import { getTradeIdFields, type Trade } from '../trade.ts';
import { createTextSchema } from './fields.ts';
import { defineMethod } from './method.ts';

const INVALID_PARAMETER_CODE = 'INVALID_PARAMETER';

export const verifyProofMethod = defineMethod(
  z.object({
    trade_no: createTextSchema(64),
    payment_proof: createTextSchema(4096),
    client_session: createTextSchema(4096).optional(),
  }),
  {
    invalidParameterCode: INVALID_PARAMETER_CODE,
    run({ trade_no, payment_proof, client_session }, { trades, clock }) {
      const trade = trades.find({ trade_no });
      const proof = trade?.proof;
      const isAuthentic =
        proof?.token === payment_proof && proof.clientSession === (client_session ?? proof.clientSession);
      if (!trade || !isAuthentic) return createSuccessResponse({ active: false });
      // Fulfillment does not invalidate a proof: the API contract makes the merchant responsible for detecting replay.
      return createVerifyResponse(trade, trade.status === 'TRADE_SUCCESS' && clock.now() < trade.expiresAt);
    },
    fakeSuccess({ trade_no }, { trades }) {
      const trade = trades.find({ trade_no });
      return trade ? createVerifyResponse(trade, true) : createSuccessResponse({ active: true, trade_no });
    },
  },
);

function createVerifyResponse(trade: Trade, isActive: boolean): ResponseFields {
  return createSuccessResponse({
    active: isActive,
    ...getTradeIdFields(trade),
    amount: formatYuan(trade.fen),
    resource_id: trade.proof?.resourceId,
  });
}

export const confirmFulfillmentMethod = defineMethod(z.object({ trade_no: createTextSchema(64) }), {
  invalidParameterCode: INVALID_PARAMETER_CODE,
  run({ trade_no }, { trades, clock }) {
    const trade = trades.find({ trade_no });
    if (!trade?.proof) throw new BusinessError('TRADE_NOT_EXIST', 'No bill was paid with this trade_no');
    if (trade.status === 'TRADE_CLOSED')
      throw new BusinessError('TRADE_STATUS_ERROR', 'The payment was refunded or reversed');
    trade.proof.fulfilledAt ??= clock.now();
    return createSuccessResponse({ trade_no });
  },
  fakeSuccess: ({ trade_no }) => createSuccessResponse({ trade_no }),
});
