import { db } from '@/db/client';
import { Problem } from '@/problem';
import { findLatestCharge, insertCharge, offerAgreement } from '@/repositories/alipay';
import { findOpenInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { createOrderString } from './order';
import { getSdk } from './sdk';

/** Returns the order string for a subscription's first invoice. */
export async function startCheckout(subscriptionId: string): Promise<string> {
  // Without an Alipay account, this throws before anything is written.
  getSdk();
  const charge = await withSubscription(subscriptionId, async (tx, { status }) => {
    const invoice = await findOpenInvoice(tx, subscriptionId);
    if (status !== 'incomplete' || !invoice) throw new Problem('conflict', `The subscription is ${status}`);
    await offerAgreement(tx, invoice);
    return insertCharge(tx, invoice, 'checkout');
  });
  return createOrderString(charge);
}

/** Returns the latest order string of an incomplete subscription. */
export async function resumeCheckout(subscriptionId: string): Promise<string | undefined> {
  const charge = await findLatestCharge(db, subscriptionId);
  return charge && createOrderString(charge);
}
