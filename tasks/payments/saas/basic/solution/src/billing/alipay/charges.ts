import type { Charge } from '@/db/alipay-schema';
import { findCharge, updateCharge } from '@/repositories/alipay';
import { insertCreditEntry } from '@/repositories/credit';
import { getInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { settleInvoice } from '../settle';

/** Records the payment once. If its invoice has been paid or voided meanwhile, the money becomes credit. */
export function recordPayment(charge: Charge, trade_no: string): Promise<void> {
  return withSubscription(charge.subscription_id, async (tx, { account_id }) => {
    if ((await findCharge(tx, charge.out_trade_no))?.trade_no) return;
    await updateCharge(tx, charge.out_trade_no, { trade_no });
    const invoice = await getInvoice(tx, charge.invoice_number);
    if (invoice.status === 'open') await settleInvoice(tx, invoice, 'alipay', trade_no);
    else await insertCreditEntry(tx, account_id, charge.amount, `Alipay trade ${trade_no}`);
  });
}
