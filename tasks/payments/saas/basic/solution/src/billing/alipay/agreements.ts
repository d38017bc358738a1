import { db } from '@/db/client';
import { Problem } from '@/problem';
import { findAgreement, updateAgreement } from '@/repositories/alipay';
import { updateSubscription } from '@/repositories/subscriptions';
import { withSubscription } from '../lock';
import { callAlipay } from './gateway';

export function recordSigning(subscriptionId: string, agreement_no: string): Promise<void> {
  return withSubscription(subscriptionId, async (tx) => {
    if ((await findAgreement(tx, subscriptionId))?.status === 'ended') return;
    await updateAgreement(tx, subscriptionId, { agreement_no, status: 'signed' });
    await updateSubscription(tx, subscriptionId, { payment_method: 'alipay' });
  });
}

export async function unsignAgreement(subscriptionId: string): Promise<void> {
  const agreement = await findAgreement(db, subscriptionId);
  if (agreement?.status !== 'signed') return;
  const response = await callAlipay('alipay.user.agreement.unsign', { agreement_no: agreement.agreement_no });
  if (response.code !== '10000' && response.sub_code !== 'USER_AGREEMENT_NOT_EXIST') {
    throw new Problem('provider_failed', 'Alipay did not end the agreement. Please try again');
  }
  await withSubscription(subscriptionId, (tx) => updateAgreement(tx, subscriptionId, { status: 'ended' }));
}
