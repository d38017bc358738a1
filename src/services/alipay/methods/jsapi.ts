import { z } from 'zod';
import { BusinessError, createSuccessResponse } from '../response.ts';
import { getTradeIdFields } from '../trade.ts';
import { createTextSchema } from './fields.ts';
import { defineMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';

/** `alipay.trade.create`, which creates the trade that a mini program pays. */
export const tradeCreateMethod = defineMethod(
  orderSchema
    .extend({
      product_code: z.enum(['JSAPI_PAY', 'FACE_TO_FACE_PAYMENT']).optional(),
      op_app_id: createTextSchema(32).optional(),
      buyer_id: createTextSchema(16)
        .pipe(z.string().regex(/^2088\d{12}$/, 'Expected 2088 and 12 digits'))
        .optional(),
      buyer_open_id: createTextSchema(128).optional(),
    })
    .refine(({ product_code, op_app_id }) => product_code !== 'JSAPI_PAY' || op_app_id, 'JSAPI_PAY requires op_app_id')
    .refine(({ buyer_id, buyer_open_id }) => buyer_id ?? buyer_open_id, 'Expected buyer_id or buyer_open_id'),
  {
    run(input, gateway) {
      if (input.op_app_id !== undefined && input.op_app_id !== gateway.account.appId) {
        throw new BusinessError('ACQ.INVALID_PARAMETER', "op_app_id is not this merchant's mini program");
      }
      const trade = gateway.trades.open(createOrder(input, gateway));
      trade.namedBuyer ??= { id: input.buyer_id, openId: input.buyer_open_id };
      if (trade.namedBuyer.id !== input.buyer_id || trade.namedBuyer.openId !== input.buyer_open_id) {
        throw new BusinessError('ACQ.TRADE_BUYER_NOT_MATCH', 'This out_trade_no has another buyer');
      }
      trade.stage = 'created';
      return createSuccessResponse(getTradeIdFields(trade));
    },
    fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
  },
);
