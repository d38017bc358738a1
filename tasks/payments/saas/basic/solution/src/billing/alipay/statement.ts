import type { Db } from '@/db/client';
import { findAgreement } from '@/repositories/alipay';

export async function getAlipayStatement(tx: Db, subscriptionId: string) {
  const status = (await findAgreement(tx, subscriptionId))?.status ?? 'offered';
  return { alipay_agreement: status === 'offered' ? 'none' : status };
}
