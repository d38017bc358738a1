import type { AlipayAccount } from '../account.ts';
import { createCommonFields, type FormFields, type UnsignedNotification } from '../notifications/form.ts';
import { formatBeijingTime } from '../time.ts';
import {
  createOperationView,
  getHoldIdFields,
  getHoldSelectorFields,
  getHoldTotalFields,
  type Hold,
  type HoldOperation,
} from './hold.ts';

/** Returns the fields that describe a hold operation in API responses and notifications. */
export function getOperationFields(account: AlipayAccount, hold: Hold, operation: HoldOperation): FormFields {
  return {
    ...getHoldIdFields(hold),
    ...createOperationView(operation),
    ...getHoldTotalFields(hold),
    payer_user_id: account.buyerId,
    payer_logon_id: account.buyerLogonId,
    payee_user_id: account.sellerId,
    gmt_create: formatBeijingTime(operation.createdAt),
    ...(operation.completedAt !== undefined && { gmt_trans: formatBeijingTime(operation.completedAt) }),
  };
}

export function createOperationNotification(
  account: AlipayAccount,
  hold: Hold,
  operation: HoldOperation,
  now: number,
): UnsignedNotification {
  const type = operation.type === 'FREEZE' ? 'fund_auth_freeze' : 'fund_auth_unfreeze';
  return createHoldNotification(hold, {
    ...createCommonFields(account, type, now),
    ...getOperationFields(account, hold, operation),
  });
}

export function getCancelFields(hold: Hold): FormFields {
  return {
    ...getHoldIdFields(hold),
    operation_id: hold.freeze.id,
    out_request_no: hold.outRequestNo,
    action: hold.freeze.status === 'SUCCESS' ? 'unfreeze' : 'close',
  };
}

export function createCancelNotification(account: AlipayAccount, hold: Hold, now: number): UnsignedNotification {
  return createHoldNotification(hold, {
    ...createCommonFields(account, 'fund_auth_operation_cancel', now),
    ...getCancelFields(hold),
  });
}

function createHoldNotification(hold: Hold, fields: FormFields): UnsignedNotification {
  return { ...getHoldSelectorFields(hold), url: hold.notifyUrl, fields };
}
