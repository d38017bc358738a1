import type { Db } from '@/db/client';
import type { Invoice, PaymentMethod } from '@/db/schema';
import { Problem } from '@/problem';
import { updateInvoice } from '@/repositories/invoices';
import { updateSubscription } from '@/repositories/subscriptions';

/** Marks the invoice paid and grants its period. Read the invoice, and call this, within one `withSubscription`. */
export async function settleInvoice(tx: Db, invoice: Invoice, paid_with: PaymentMethod, reference: string) {
  if (invoice.status !== 'open') throw new Problem('conflict', `Invoice ${invoice.number} is ${invoice.status}`);
  await updateInvoice(tx, invoice.number, { status: 'paid', paid_with, reference });
  await updateSubscription(tx, invoice.subscription_id, { status: 'active', paid_until: invoice.period_end });
}
