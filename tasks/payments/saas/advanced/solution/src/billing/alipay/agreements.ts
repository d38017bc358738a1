import type { Agreement } from '@/db/alipay-schema';
import { type Db, db } from '@/db/client';
import { findAgreement, updateAgreement } from '@/repositories/alipay';
import { updateSubscription } from '@/repositories/subscriptions';
import { withSubscription } from '../lock';
import { callAlipay } from './gateway';
import { agreementScene } from './order';

/** Only an offered agreement can be signed, so a later report cannot reactivate or replace it. */
export function recordSigning(subscriptionId: string, agreement_no: string): Promise<void> {
  return withSubscription(subscriptionId, async (tx, { status }) => {
    if ((await findAgreement(tx, subscriptionId))?.status !== 'offered') return;
    const isNeeded = status !== 'canceled';
    await updateAgreement(tx, subscriptionId, { agreement_no, status: isNeeded ? 'signed' : 'ending' });
    if (isNeeded) await updateSubscription(tx, subscriptionId, { payment_method: 'alipay' });
  });
}

export function recordUnsigning(subscriptionId: string, agreement_no: Agreement['agreement_no']): Promise<void> {
  return withSubscription(subscriptionId, async (tx, { payment_method }) => {
    const storedNumber = (await findAgreement(tx, subscriptionId))?.agreement_no;
    if (storedNumber && storedNumber !== agreement_no) return;
    await updateAgreement(tx, subscriptionId, { agreement_no, status: 'ended' });
    if (payment_method === 'alipay') await updateSubscription(tx, subscriptionId, { payment_method: null });
  });
}

export async function queryAgreement({ subscription_id, external_agreement_no }: Agreement): Promise<void> {
  const query = { ...agreementScene, external_agreement_no };
  const { outcome, fields } = await callAlipay('alipay.user.agreement.query', query);
  if (outcome !== 'success' || fields.external_agreement_no !== external_agreement_no) return;
  if (fields.status === 'NORMAL') await recordSigning(subscription_id, fields.agreement_no);
}

/** Runs in the transaction that cancels. `unsignAgreement` is then repeated until Alipay confirms it. */
export async function markEnding(tx: Db, subscriptionId: string): Promise<void> {
  const agreement = await findAgreement(tx, subscriptionId);
  if (agreement?.status === 'signed') await updateAgreement(tx, subscriptionId, { status: 'ending' });
}

export async function unsignAgreement(subscriptionId: string): Promise<void> {
  const agreement = await findAgreement(db, subscriptionId);
  if (agreement?.status !== 'ending') return;
  const { agreement_no, external_agreement_no } = agreement;
  const { outcome, fields } = await callAlipay('alipay.user.agreement.unsign', { agreement_no, external_agreement_no });
  const isUnsigned = outcome === 'success' || fields.sub_code === 'USER_AGREEMENT_NOT_EXIST';
  if (isUnsigned) await recordUnsigning(subscriptionId, agreement_no);
}
