import { z } from 'zod';
import { type Agreement, getEffectiveDeductions } from '../agreements/agreement.ts';
import { createAgreementNotification, getAgreementFields } from '../agreements/messages.ts';
import { computeDueDate, computePeriodIndex } from '../agreements/period.ts';
import type { Gateway } from '../gateway.ts';
import { formatYuan } from '../money.ts';
import { BusinessError, createSuccessResponse, type ResponseFields } from '../response.ts';
import { formatBeijingDate } from '../time.ts';
import { createTextSchema } from './fields.ts';
import { defineMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';
import { createPayResponse, fakePayResponse } from './pay-response.ts';

const INVALID_PARAMETER_CODE = 'INVALID_PARAMETER';

const agreementReferenceSchema = z
  .object({
    agreement_no: createTextSchema(64).optional(),
    external_agreement_no: createTextSchema(64).optional(),
    personal_product_code: createTextSchema(64).optional(),
    sign_scene: createTextSchema(64).optional(),
    notify_url: createTextSchema(256).optional(),
  })
  .refine(
    (input) => input.agreement_no ?? (input.personal_product_code && input.sign_scene),
    'Expected agreement_no, or personal_product_code and sign_scene',
  );

function requireAgreement(agreement: Agreement | undefined): Agreement {
  if (!agreement) throw new BusinessError('USER_AGREEMENT_NOT_EXIST', 'The agreement is unknown, or was unsigned');
  return agreement;
}

export const agreementQueryMethod = defineMethod(agreementReferenceSchema, {
  invalidParameterCode: INVALID_PARAMETER_CODE,
  run: (input, gateway) => createQueryResponse(requireAgreement(gateway.agreements.findActive(input)), gateway),
  fakeSuccess: (input, gateway) => createQueryResponse(requireAgreement(gateway.agreements.find(input)), gateway),
});

function createQueryResponse(agreement: Agreement, { account, clock }: Gateway): ResponseFields {
  const rule = agreement.terms.period_rule_params;
  const lastPaidDeduction = getEffectiveDeductions(agreement).findLast(({ trade }) => trade.paidAt !== undefined);
  return createSuccessResponse({
    ...getAgreementFields(account, agreement),
    status: 'NORMAL',
    principal_id: account.buyerId,
    // The misspelling is Alipay's.
    pricipal_type: 'CARD',
    third_party_type: 'PARTNER',
    single_quota: formatYuan(rule.single_amount),
    last_deduct_time: lastPaidDeduction?.trade.paidAt && formatBeijingDate(lastPaidDeduction.trade.paidAt),
    next_deduct_time: computeDueDate(
      rule,
      Math.max(computePeriodIndex(rule, clock.now()), lastPaidDeduction ? lastPaidDeduction.period + 1 : 0),
    ),
  });
}

export const agreementUnsignMethod = defineMethod(agreementReferenceSchema, {
  invalidParameterCode: INVALID_PARAMETER_CODE,
  run(input, { account, agreements, notifier, clock }) {
    const agreement = requireAgreement(agreements.findActive(input));
    agreements.unsign(agreement);
    const notification = createAgreementNotification(account, agreement, 'unsign', clock.now());
    void notifier.send('unsign', { ...notification, url: input.notify_url ?? notification.url });
    return createSuccessResponse({});
  },
  fakeSuccess: () => createSuccessResponse({}),
});

/** `alipay.trade.pay` for a deduction under an agreement. */
export const deductionMethod = defineMethod(
  orderSchema.extend({ agreement_params: z.object({ agreement_no: createTextSchema(64) }) }),
  {
    run(input, gateway) {
      const trade = gateway.trades.open(createOrder(input, gateway));
      const { agreement_no } = input.agreement_params;
      if (trade.agreementNo === undefined) {
        const { buyer } = gateway.agreements.deduct(agreement_no, trade);
        trade.stage = 'created';
        trade.agreementNo = agreement_no;
        if (buyer.behaviour === 'pay') void gateway.buyer.pay(trade, buyer.notification);
      } else if (trade.agreementNo !== agreement_no) {
        throw new BusinessError('ACQ.CONTEXT_INCONSISTENT', 'This out_trade_no has another agreement_no');
      }
      return createPayResponse(gateway.account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
  },
);
