import { z } from 'zod';
import { generateQrCode } from '../ids.ts';
import { createSuccessResponse } from '../response.ts';
import { HOUR_MS } from '../time.ts';
import { createTextSchema, relativeTimeSchema } from './fields.ts';
import { defineMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';
import { createPayResponse, fakePayResponse } from './pay-response.ts';

const MAX_QR_CODE_LIFETIME_MS = 2 * HOUR_MS;
const productCodeSchema = z.enum(['FACE_TO_FACE_PAYMENT', 'OFFLINE_PAYMENT', 'QR_CODE_OFFLINE']).optional();

/** `alipay.trade.pay` for a payment code that the merchant scanned. */
export const barcodePayMethod = defineMethod(
  orderSchema.extend({
    scene: z.literal('bar_code').optional(),
    auth_code: createTextSchema(64),
    product_code: productCodeSchema,
  }),
  {
    run(input, gateway) {
      const trade = gateway.trades.open(createOrder(input, gateway));
      gateway.buyer.charge(trade, input.auth_code);
      return createPayResponse(gateway.account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
  },
);

export const precreateMethod = defineMethod(
  orderSchema.extend({ qr_code_timeout_express: relativeTimeSchema.optional(), product_code: productCodeSchema }),
  {
    run(input, gateway) {
      const now = gateway.clock.now();
      const order = createOrder(input, gateway);
      const codeExpiresAt = Math.min(input.qr_code_timeout_express?.(now) ?? Infinity, now + MAX_QR_CODE_LIFETIME_MS);
      const trade = gateway.trades.open({ ...order, expiresAt: Math.min(order.expiresAt, codeExpiresAt) });
      if (trade.stage === 'requested') trade.stage = 'precreated';
      return createSuccessResponse({ out_trade_no: trade.outTradeNo, qr_code: gateway.trades.ensureQrCode(trade) });
    },
    fakeSuccess: ({ out_trade_no }) => createSuccessResponse({ out_trade_no, qr_code: generateQrCode() }),
  },
);
