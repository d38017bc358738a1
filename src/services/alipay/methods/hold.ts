import { z } from 'zod';
import type { AlipayAccount } from '../account.ts';
import {
  completeOperation,
  createFrozenCopy,
  createOperation,
  getHoldStatus,
  type Hold,
  type HoldOperation,
  listOperations,
} from '../holds/hold.ts';
import {
  createCancelNotification,
  createOperationNotification,
  getCancelFields,
  getOperationFields,
} from '../holds/messages.ts';
import { BusinessError, createSuccessResponse, type ResponseFields } from '../response.ts';
import { amountSchema, createTextSchema } from './fields.ts';
import { defineMethod } from './method.ts';
import { createOrder, orderSchema } from './order.ts';
import { createPayResponse, fakePayResponse } from './pay-response.ts';

const INVALID_PARAMETER_CODE = 'ILLEGAL_ARGUMENT';

const operationReferenceSchema = z
  .object({
    auth_no: createTextSchema(64).optional(),
    out_order_no: createTextSchema(64).optional(),
    operation_id: createTextSchema(64).optional(),
    out_request_no: createTextSchema(64).optional(),
    operation_type: z.enum(['FREEZE', 'UNFREEZE', 'PAY']).optional(),
  })
  .refine((input) => input.auth_no ?? input.out_order_no, 'Expected auth_no or out_order_no')
  .refine((input) => input.operation_id ?? input.out_request_no, 'Expected operation_id or out_request_no');

function getOperation(hold: Hold, reference: z.infer<typeof operationReferenceSchema>): HoldOperation {
  const { operation_id, out_request_no, operation_type } = reference;
  const operation = listOperations(hold)
    .filter(({ type }) => type === (operation_type ?? type))
    .find(({ id, outRequestNo }) =>
      operation_id === undefined ? outRequestNo === out_request_no : id === operation_id,
    );
  if (!operation) throw new BusinessError('AUTH_OPERATION_NOT_EXIST', 'The hold has no such operation');
  return operation;
}

export const holdQueryMethod = defineMethod(operationReferenceSchema, {
  invalidParameterCode: INVALID_PARAMETER_CODE,
  run(input, { account, holds }) {
    const hold = holds.get(input);
    return createQueryResponse(account, hold, getOperation(hold, input));
  },
  fakeSuccess(input, { account, holds, clock }) {
    const hold = createFrozenCopy(holds.get(input), clock.now());
    return createQueryResponse(account, hold, hold.freeze);
  },
});

function createQueryResponse(account: AlipayAccount, hold: Hold, operation: HoldOperation): ResponseFields {
  const fields = getOperationFields(account, hold, operation);
  return createSuccessResponse({
    ...fields,
    order_title: hold.title,
    order_status: getHoldStatus(hold),
    remark: operation.remark,
  });
}

export const unfreezeMethod = defineMethod(
  z.object({
    auth_no: createTextSchema(64),
    out_request_no: createTextSchema(64),
    amount: amountSchema,
    remark: createTextSchema(100),
    notify_url: createTextSchema(256).optional(),
  }),
  {
    invalidParameterCode: INVALID_PARAMETER_CODE,
    run(input, { account, holds, notifier, clock }) {
      const hold = holds.get(input);
      const { operation, isDuplicate } = holds.unfreeze(hold, input.amount, input.out_request_no, input.remark);
      const notification = createOperationNotification(account, hold, operation, clock.now());
      if (!isDuplicate) void notifier.send('unfreeze', { ...notification, url: input.notify_url ?? notification.url });
      return createSuccessResponse(getOperationFields(account, hold, operation));
    },
    fakeSuccess(input, { account, holds, clock }) {
      const operation = createOperation('UNFREEZE', input.out_request_no, input.amount, clock.now());
      return createSuccessResponse(
        getOperationFields(account, holds.get(input), completeOperation(operation, clock.now())),
      );
    },
  },
);

export const holdCancelMethod = defineMethod(
  operationReferenceSchema.safeExtend({ remark: createTextSchema(100), notify_url: createTextSchema(256).optional() }),
  {
    invalidParameterCode: INVALID_PARAMETER_CODE,
    run(input, { account, holds, notifier, clock }) {
      const { auth_no, out_order_no, out_request_no } = input;
      if (auth_no === undefined && out_order_no !== undefined && !holds.find(input)) {
        holds.block(out_order_no);
        return createSuccessResponse({ out_order_no, out_request_no, action: 'close' });
      }
      const hold = holds.get(input);
      getOperation(hold, { ...input, operation_type: 'FREEZE' });
      if (holds.cancel(hold)) {
        const notification = createCancelNotification(account, hold, clock.now());
        void notifier.send('cancel', { ...notification, url: input.notify_url ?? notification.url });
      }
      return createSuccessResponse(getCancelFields(hold));
    },
    fakeSuccess: (input, { holds }) => createSuccessResponse(getCancelFields(holds.get(input))),
  },
);

/** `alipay.trade.pay` for the capture of an authorization hold. */
export const captureMethod = defineMethod(
  orderSchema.extend({
    auth_no: createTextSchema(64),
    auth_confirm_mode: z.enum(['COMPLETE', 'NOT_COMPLETE']).optional(),
  }),
  {
    run(input, gateway) {
      const { account, trades, holds, buyer, notifier, clock } = gateway;
      const trade = trades.open(createOrder(input, gateway));
      const hold = holds.capture(input.auth_no, trade);
      trade.stage = 'created';
      trade.authNo = hold.authNo;
      void buyer.pay(trade, 'send');
      const release = input.auth_confirm_mode === 'COMPLETE' && holds.releaseRemainder(hold, trade.outTradeNo);
      if (release) void notifier.send('unfreeze', createOperationNotification(account, hold, release, clock.now()));
      return createPayResponse(account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
  },
);
