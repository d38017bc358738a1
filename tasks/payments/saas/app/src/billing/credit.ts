import type { Db } from '@/db/client';
import type { Invoice, Subscription } from '@/db/schema';
import { Problem } from '@/problem';
import { lockAccount } from '@/repositories/accounts';
import { getBalance, insertCreditEntry } from '@/repositories/credit';
import { findOpenInvoice } from '@/repositories/invoices';
import { updateSubscription } from '@/repositories/subscriptions';
import { withSubscription } from './lock';
import { settleInvoice } from './settle';
import { exceeds } from './units';

/** Tells whether the balance was enough. */
async function spendCredit(tx: Db, { account_id }: Subscription, invoice: Invoice): Promise<boolean> {
  await lockAccount(tx, account_id);
  if (exceeds(invoice.amount, await getBalance(tx, account_id))) return false;
  const entry = await insertCreditEntry(tx, account_id, `-${invoice.amount}`, `Invoice ${invoice.number}`);
  await settleInvoice(tx, invoice, 'credit', entry.id);
  return true;
}

/** The customer pays the open invoice. A subscription with no payment method then renews from credit. */
export function payWithCredit(subscriptionId: string): Promise<void> {
  return withSubscription(subscriptionId, async (tx, subscription) => {
    const invoice = await findOpenInvoice(tx, subscriptionId);
    if (!invoice) throw new Problem('conflict', 'There is no open invoice');
    if (!(await spendCredit(tx, subscription, invoice))) {
      throw new Problem('insufficient_credit', `Your credit does not cover ¥${invoice.amount}`);
    }
    if (!subscription.payment_method) await updateSubscription(tx, subscriptionId, { payment_method: 'credit' });
  });
}

export function renewWithCredit(subscriptionId: string): Promise<void> {
  return withSubscription(subscriptionId, async (tx, subscription) => {
    const due = await findOpenInvoice(tx, subscriptionId);
    if (due) await spendCredit(tx, subscription, due);
  });
}
