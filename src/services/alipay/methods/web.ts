import { z } from 'zod';
import { createSuccessResponse } from '../response.ts';
import { getTradeIdFields } from '../trade.ts';
import { defineMethod, type GatewayMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';

// The browser is redirected to this URL, so schemes such as `javascript:` must be rejected.
const createWebUrlSchema = (maxLength: number) =>
  z
    .url({ protocol: /^https?$/ })
    .max(maxLength)
    .optional();

function defineWebPayMethod(method: string, productCodeSchema: z.ZodType): [string, GatewayMethod] {
  const inputSchema = orderSchema.extend({
    product_code: productCodeSchema,
    return_url: createWebUrlSchema(256),
    quit_url: createWebUrlSchema(400),
  });
  return [
    method,
    defineMethod(inputSchema, {
      run(input, gateway) {
        const trade = gateway.trades.open(createOrder(input, gateway));
        trade.stage = 'created';
        trade.checkout = { method, returnUrl: input.return_url, quitUrl: input.quit_url };
        return createSuccessResponse(getTradeIdFields(trade));
      },
      fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
    }),
  ];
}

/** The methods that a browser sends to gateway.do, by name. Each opens a cashier page. */
export const WEB_METHODS = new Map([
  defineWebPayMethod('alipay.trade.page.pay', z.literal('FAST_INSTANT_TRADE_PAY')),
  defineWebPayMethod('alipay.trade.wap.pay', z.literal('QUICK_WAP_WAY').optional()),
]);
