import type { AlipayAccount } from '../account.ts';
import { createCommonFields, type FormFields, type UnsignedNotification } from '../notifications/form.ts';
import { formatBeijingTime } from '../time.ts';
import type { Agreement } from './agreement.ts';

/** Returns the fields that describe an agreement in API responses and notifications. */
export function getAgreementFields(account: AlipayAccount, { agreementNo, terms, signedAt }: Agreement): FormFields {
  return {
    agreement_no: agreementNo,
    ...(terms.external_agreement_no && { external_agreement_no: terms.external_agreement_no }),
    ...(terms.external_logon_id && { external_logon_id: terms.external_logon_id }),
    personal_product_code: terms.personal_product_code,
    sign_scene: terms.sign_scene,
    alipay_logon_id: account.buyerLogonId,
    sign_time: formatBeijingTime(signedAt),
    valid_time: formatBeijingTime(signedAt),
    // Simulated agreements never expire, but merchants parse this field.
    invalid_time: '2199-01-01 00:00:00',
  };
}

/** Creates the notification for `event`, whatever the actual state of the agreement. */
export function createAgreementNotification(
  account: AlipayAccount,
  agreement: Agreement,
  event: 'sign' | 'unsign',
  now: number,
): UnsignedNotification {
  const fields = {
    ...createCommonFields(account, `dut_user_${event}`, now),
    ...getAgreementFields(account, agreement),
    alipay_user_id: account.buyerId,
    status: event === 'sign' ? 'NORMAL' : 'UNSIGN',
    ...(event === 'unsign' && { unsign_time: formatBeijingTime(agreement.unsignedAt ?? now) }),
  };
  return { ...agreement.order, url: agreement.notifyUrl, fields };
}
