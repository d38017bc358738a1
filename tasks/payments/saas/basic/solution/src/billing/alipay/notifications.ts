import { db } from '@/db/client';
import { findAgreementByExternalNo, findCharge } from '@/repositories/alipay';
import { recordSigning } from './agreements';
import { recordPayment } from './charges';
import { type Fields, getSdk } from './sdk';

/** Returns whether Alipay signed the notification. */
export async function receiveNotification(fields: Fields): Promise<boolean> {
  if (!getSdk().checkNotifySignV2(fields)) return false;
  if (fields.notify_type === 'dut_user_sign') {
    const agreement = await findAgreementByExternalNo(db, fields.external_agreement_no ?? '');
    if (agreement) await recordSigning(agreement.subscription_id, fields.agreement_no);
  } else if (['TRADE_SUCCESS', 'TRADE_FINISHED'].includes(fields.trade_status)) {
    const charge = await findCharge(db, fields.out_trade_no);
    if (charge) await recordPayment(charge, fields.trade_no);
  }
  return true;
}
