import type { Charge } from '@/db/alipay-schema';
import { db } from '@/db/client';
import { findAgreement, findCharge, updateCharge } from '@/repositories/alipay';
import { insertCreditEntry } from '@/repositories/credit';
import { getInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { settleInvoice } from '../settle';
import { callAlipay } from './gateway';
import type { Fields } from './sdk';

function recordPayment({ subscription_id, out_trade_no, invoice_number, amount }: Charge, trade_no: string) {
  return withSubscription(subscription_id, async (tx, { account_id }) => {
    if ((await findCharge(tx, out_trade_no))?.status === 'paid') return;
    await updateCharge(tx, out_trade_no, { status: 'paid', trade_no });
    const invoice = await getInvoice(tx, invoice_number);
    if (invoice.status === 'open') await settleInvoice(tx, invoice, 'alipay', trade_no);
    else await insertCreditEntry(tx, account_id, amount, `Alipay trade ${trade_no}`);
  });
}

export function recordFailure({ subscription_id, out_trade_no }: Charge): Promise<void> {
  return withSubscription(subscription_id, async (tx) => {
    if ((await findCharge(tx, out_trade_no))?.status !== 'pending') return;
    await updateCharge(tx, out_trade_no, { status: 'failed', failed_at: new Date() });
  });
}

/** Applies a response or notification about `trade`, and returns whether it matches `charge`. */
export async function recordTrade(charge: Charge, trade: Fields): Promise<boolean> {
  if (trade.out_trade_no !== charge.out_trade_no || trade.total_amount !== charge.amount) {
    console.warn(`Ignored a report for ${charge.out_trade_no} with another out_trade_no or total_amount`);
    return false;
  }
  if (['TRADE_SUCCESS', 'TRADE_FINISHED'].includes(trade.trade_status)) await recordPayment(charge, trade.trade_no);
  if (trade.trade_status === 'TRADE_CLOSED') await recordFailure(charge);
  return true;
}

/** Queries `charge` and records the result. `missing` means that Alipay has no such trade yet. */
export async function queryCharge(charge: Charge): Promise<'missing' | undefined> {
  const agreement = await findAgreement(db, charge.subscription_id);
  const { outcome, fields } = await callAlipay('alipay.trade.query', { out_trade_no: charge.out_trade_no });
  if (outcome === 'success') await recordTrade(charge, fields);
  if (fields.sub_code !== 'ACQ.TRADE_NOT_EXIST') return undefined;
  // The agreement ended before the query, so Alipay would reject a request that is still in transit.
  if (agreement?.status === 'ended') await recordFailure(charge);
  return 'missing';
}
