import { db } from '@/db/client';
import type { Day, PaymentMethod, Subscription } from '@/db/schema';
import { findOpenInvoice, insertInvoice } from '@/repositories/invoices';
import { getPlan } from '@/repositories/plans';
import { listRenewableIds, updateSubscription } from '@/repositories/subscriptions';
import { renewWithCredit } from './credit';
import { withSubscription } from './lock';

/** Each tries to pay the subscription's open invoice, and leaves it open if it cannot. */
const collectors: Record<PaymentMethod, (subscriptionId: string) => Promise<void>> = {
  credit: renewWithCredit,
};

/** If the subscription is due, sees that its next period has an invoice, and gives the subscription back. */
function invoiceIfDue(id: string, date: Day): Promise<Subscription | undefined> {
  return withSubscription(id, async (tx, subscription) => {
    const { status, paid_until, plan_code } = subscription;
    if (status === 'canceled' || !paid_until || paid_until > date) return undefined;
    if (status === 'active') {
      await insertInvoice(tx, id, await getPlan(tx, plan_code), paid_until);
      await updateSubscription(tx, id, { status: 'past_due' });
    }
    return subscription;
  });
}

/** Bills one period of each subscription that is due on `date`, or only of the one that is named. */
export async function runBilling(date: Day, only?: string) {
  const report = { date, renewed: 0, unpaid: 0 };
  for (const id of only ? [only] : await listRenewableIds(db)) {
    const due = await invoiceIfDue(id, date);
    if (!due) continue;
    if (due.payment_method) await collectors[due.payment_method](id);
    report[(await findOpenInvoice(db, id)) ? 'unpaid' : 'renewed']++;
  }
  return report;
}
