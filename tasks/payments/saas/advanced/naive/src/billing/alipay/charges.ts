import type { Charge } from '@/db/alipay-schema';
import { updateCharge } from '@/repositories/alipay';
import { getInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { settleInvoice } from '../settle';

export function recordPayment(charge: Charge, trade_no: string): Promise<void> {
  return withSubscription(charge.subscription_id, async (tx) => {
    await updateCharge(tx, charge.out_trade_no, { trade_no });
    const invoice = await getInvoice(tx, charge.invoice_number);
    if (invoice.status === 'open') await settleInvoice(tx, invoice, 'alipay', trade_no);
  });
}
