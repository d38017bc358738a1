import { z } from 'zod';
import { createAgreementNotification } from '../agreements/messages.ts';
import { agreementTermsSchema } from '../agreements/terms.ts';
import type { NotificationMode } from '../controls-schema.ts';
import type { Gateway } from '../gateway.ts';
import { createFrozenCopy, createHold, type HoldOrder } from '../holds/hold.ts';
import { createOperationNotification, getOperationFields } from '../holds/messages.ts';
import { getSenderFields } from '../notifications/form.ts';
import { BusinessError, createSuccessResponse, type ResponseFields } from '../response.ts';
import { formatBeijingTime, MINUTE_MS } from '../time.ts';
import { getTradeFields, type Trade } from '../trade.ts';
import { amountSchema, createTextSchema, merchantNumberSchema, relativeTimeSchema } from './fields.ts';
import { defineMethod, type GatewayMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';

/** One use of the Alipay app. The buyer's choice is part of the call's effect, so that faults also apply to it. */
export interface AppSession {
  hasConsent: boolean;
  shouldSignAgreement: boolean;
  notification: NotificationMode;
  /** Collects the first attempt of each notification, so that the control request can wait for them. */
  deliveries: Promise<void>[];
}

const DEFAULT_CONSENT_TIMEOUT_MS = 15 * MINUTE_MS;

const appOrderSchema = orderSchema.extend({
  product_code: z.enum(['QUICK_MSECURITY_PAY', 'CYCLE_PAY_AUTH']).optional(),
  agreement_sign_params: agreementTermsSchema.optional(),
});

const createAppPayMethod = (session: AppSession) =>
  defineMethod(appOrderSchema, {
    run(input, gateway) {
      const { account, trades, agreements, buyer, notifier, clock } = gateway;
      const trade = trades.open(createOrder(input, gateway));
      trade.stage = 'created';
      if (!session.hasConsent) return createSuccessResponse({}, '10003');
      session.deliveries.push(buyer.pay(trade, session.notification));
      const offeredTerms = session.shouldSignAgreement ? input.agreement_sign_params : undefined;
      const agreement = offeredTerms && agreements.sign(offeredTerms, trade);
      if (agreement) {
        const notification = createAgreementNotification(account, agreement, 'sign', clock.now());
        session.deliveries.push(notifier.send('sign', notification, session.notification));
      }
      return createPaidResponse(trade, gateway);
    },
    fakeSuccess: (input, gateway) => createPaidResponse(gateway.trades.get(input), gateway),
  });

function createPaidResponse(trade: Trade, { account, clock }: Gateway): ResponseFields {
  const timestamp = formatBeijingTime(clock.now());
  return createSuccessResponse({
    ...getSenderFields(account),
    ...getTradeFields(trade),
    seller_id: account.sellerId,
    timestamp,
  });
}

const freezeOrderSchema = z.object({
  out_order_no: merchantNumberSchema,
  out_request_no: merchantNumberSchema,
  order_title: createTextSchema(100),
  amount: amountSchema,
  product_code: z.literal('PREAUTH_PAY'),
  payee_user_id: createTextSchema(32).optional(),
  timeout_express: relativeTimeSchema.optional(),
  pay_timeout: relativeTimeSchema.optional(),
  notify_url: createTextSchema(256).optional(),
});

const createFreezeMethod = (session: AppSession) =>
  defineMethod(freezeOrderSchema, {
    invalidParameterCode: 'ILLEGAL_ARGUMENT',
    run(input, { account, holds, notifier, clock }) {
      if (input.payee_user_id !== undefined && input.payee_user_id !== account.sellerId) {
        throw new BusinessError('PAYEE_NOT_EXIST', "payee_user_id is not this application's seller");
      }
      const hold = holds.open(createHoldOrder(input, clock.now()));
      if (!session.hasConsent) return createSuccessResponse({}, '10003');
      holds.freeze(hold);
      const notification = createOperationNotification(account, hold, hold.freeze, clock.now());
      session.deliveries.push(notifier.send('freeze', notification, session.notification));
      return createSuccessResponse({ ...getSenderFields(account), ...getOperationFields(account, hold, hold.freeze) });
    },
    fakeSuccess(input, { account, holds, clock }) {
      const now = clock.now();
      const hold = createFrozenCopy(holds.find(input) ?? createHold(createHoldOrder(input, now), now), now);
      return createSuccessResponse({ ...getSenderFields(account), ...getOperationFields(account, hold, hold.freeze) });
    },
  });

function createHoldOrder(input: z.infer<typeof freezeOrderSchema>, now: number): HoldOrder {
  return {
    outOrderNo: input.out_order_no,
    outRequestNo: input.out_request_no,
    fen: input.amount,
    title: input.order_title,
    notifyUrl: input.notify_url,
    expiresAt: (input.timeout_express ?? input.pay_timeout)?.(now) ?? now + DEFAULT_CONSENT_TIMEOUT_MS,
  };
}

/** Returns the method `name` if the Alipay app supports it in an order string. */
export function findAppMethod(name: string, session: AppSession): GatewayMethod | undefined {
  if (name === 'alipay.trade.app.pay') return createAppPayMethod(session);
  return name === 'alipay.fund.auth.order.app.freeze' ? createFreezeMethod(session) : undefined;
}
