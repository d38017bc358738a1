import { db } from '@/db/client';
import { findAgreementByExternalNo, findCharge } from '@/repositories/alipay';
import { recordSigning, recordUnsigning } from './agreements';
import { recordTrade } from './charges';
import { type Fields, getSdk } from './sdk';

async function receiveTrade(fields: Fields): Promise<boolean> {
  if (fields.seller_id !== process.env.ALIPAY_SELLER_ID) return false;
  const charge = await findCharge(db, fields.out_trade_no ?? '');
  return charge !== undefined && recordTrade(charge, fields);
}

async function receiveAgreement(fields: Fields): Promise<boolean> {
  const agreement = await findAgreementByExternalNo(db, fields.external_agreement_no ?? '');
  if (!agreement) return false;
  if (fields.notify_type === 'dut_user_sign') await recordSigning(agreement.subscription_id, fields.agreement_no);
  if (fields.notify_type === 'dut_user_unsign') await recordUnsigning(agreement.subscription_id, fields.agreement_no);
  return true;
}

/** Returns whether Alipay signed the notification, and it matches one of our charges or agreements. */
export async function receiveNotification(fields: Fields): Promise<boolean> {
  if (!getSdk().checkNotifySignV2(fields) || fields.app_id !== process.env.ALIPAY_APP_ID) return false;
  return fields.notify_type === 'trade_status_sync' ? receiveTrade(fields) : receiveAgreement(fields);
}
