import { type ApiMethod, apiMethodSchema } from '../controls-schema.ts';
import { agreementQueryMethod, agreementUnsignMethod, deductionMethod } from './agreement.ts';
import { confirmFulfillmentMethod, verifyProofMethod } from './bill.ts';
import { barcodePayMethod, precreateMethod } from './face-to-face.ts';
import { captureMethod, holdCancelMethod, holdQueryMethod, unfreezeMethod } from './hold.ts';
import { tradeCreateMethod } from './jsapi.ts';
import type { GatewayMethod, MethodParams } from './method.ts';
import { refundMethod, refundQueryMethod } from './refund.ts';
import { tradeCancelMethod, tradeCloseMethod, tradeQueryMethod } from './trade.ts';

function selectPayMethod({ product_code }: MethodParams): GatewayMethod {
  switch (product_code) {
    case 'PREAUTH_PAY':
    case 'PRE_AUTH_ONLINE':
      return captureMethod;
    case 'GENERAL_WITHHOLDING':
    case 'CYCLE_PAY_AUTH':
      return deductionMethod;
    default:
      return barcodePayMethod;
  }
}

/** `alipay.trade.pay`, which three products share and `product_code` distinguishes. */
const tradePayMethod: GatewayMethod = {
  run: (params, gateway) => selectPayMethod(params).run(params, gateway),
  fakeSuccess: (params, gateway) => selectPayMethod(params).fakeSuccess(params, gateway),
};

/** The methods that a merchant's server calls. The others are sent by a browser or the Alipay app. */
const SERVER_METHODS: Partial<Record<ApiMethod, GatewayMethod>> = {
  'alipay.trade.pay': tradePayMethod,
  'alipay.trade.precreate': precreateMethod,
  'alipay.trade.query': tradeQueryMethod,
  'alipay.trade.cancel': tradeCancelMethod,
  'alipay.trade.close': tradeCloseMethod,
  'alipay.trade.refund': refundMethod,
  'alipay.trade.fastpay.refund.query': refundQueryMethod,
  'alipay.trade.create': tradeCreateMethod,
  'alipay.fund.auth.order.unfreeze': unfreezeMethod,
  'alipay.fund.auth.operation.detail.query': holdQueryMethod,
  'alipay.fund.auth.operation.cancel': holdCancelMethod,
  'alipay.user.agreement.query': agreementQueryMethod,
  'alipay.user.agreement.unsign': agreementUnsignMethod,
  'alipay.aipay.agent.payment.verify': verifyProofMethod,
  'alipay.aipay.agent.fulfillment.confirm': confirmFulfillmentMethod,
};

export function findServerMethod(name: string): GatewayMethod | undefined {
  const parsedName = apiMethodSchema.safeParse(name);
  return parsedName.success ? SERVER_METHODS[parsedName.data] : undefined;
}
