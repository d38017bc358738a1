import type { Charge } from '@/db/alipay-schema';
import { db } from '@/db/client';
import { findAgreement, findLatestCharge, insertCharge } from '@/repositories/alipay';
import { findPendingCharge } from '@/repositories/alipay-unresolved';
import { findOpenInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { exceeds } from '../units';
import { recordUnsigning } from './agreements';
import { queryCharge, recordFailure, recordTrade } from './charges';
import { callAlipay } from './gateway';
import { createTradeFields } from './order';

/** Returns the charge to send: `missingCharge` if it is still pending, or a new one that is committed first. */
function claimCharge(subscriptionId: string, missingCharge: Charge | undefined) {
  return withSubscription(subscriptionId, async (tx) => {
    const invoice = await findOpenInvoice(tx, subscriptionId);
    const agreement = await findAgreement(tx, subscriptionId);
    if (!invoice || agreement?.status !== 'signed') return undefined;
    if (exceeds(invoice.amount, agreement.single_amount)) return undefined;
    const pending = await findPendingCharge(tx, invoice.number);
    if (pending && pending.out_trade_no !== missingCharge?.out_trade_no) return undefined;
    return { agreement_no: agreement.agreement_no, charge: pending ?? (await insertCharge(tx, invoice, 'renewal')) };
  });
}

export async function renewWithAlipay(subscriptionId: string): Promise<void> {
  const latestCharge = await findLatestCharge(db, subscriptionId);
  const isMissing = latestCharge?.status === 'pending' && (await queryCharge(latestCharge)) === 'missing';
  const claim = await claimCharge(subscriptionId, isMissing ? latestCharge : undefined);
  if (!claim) return;
  const { agreement_no, charge } = claim;
  const { outcome, fields } = await callAlipay('alipay.trade.pay', {
    ...createTradeFields(charge),
    product_code: 'GENERAL_WITHHOLDING',
    agreement_params: { agreement_no },
  });
  if (outcome === 'success') await recordTrade(charge, { ...fields, trade_status: 'TRADE_SUCCESS' });
  if (outcome !== 'rejected') return;
  if (fields.sub_code === 'ACQ.AGREEMENT_NOT_EXIST') await recordUnsigning(subscriptionId, agreement_no);
  // The SDK repeats a request whose connection dropped, so even a new charge may have been paid before the rejection.
  if ((await queryCharge(charge)) === 'missing') await recordFailure(charge);
}
