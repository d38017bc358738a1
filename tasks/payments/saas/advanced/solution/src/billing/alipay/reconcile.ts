import { db } from '@/db/client';
import {
  findUnconfirmedAgreement,
  listPendingCharges,
  listRecentlyFailedRenewals,
  listUnresolvedSubscriptionIds,
} from '@/repositories/alipay-unresolved';
import { queryAgreement, unsignAgreement } from './agreements';
import { queryCharge } from './charges';

/** Queries the subscription's pending charges and unconfirmed agreement, whose notifications may have been lost. */
export async function reconcileSubscription(subscriptionId: string): Promise<void> {
  for (const charge of await listPendingCharges(db, subscriptionId)) await queryCharge(charge);
  const agreement = await findUnconfirmedAgreement(db, subscriptionId);
  if (agreement) await queryAgreement(agreement);
}

/**
 * The first step of a billing run, which also covers subscriptions that are canceled or not due.
 *
 * @param subscriptionId Restricts the step to one subscription.
 */
export async function reconcileBeforeRun(subscriptionId?: string): Promise<void> {
  for (const id of subscriptionId ? [subscriptionId] : await listUnresolvedSubscriptionIds(db)) {
    try {
      for (const charge of await listRecentlyFailedRenewals(db, id)) await queryCharge(charge);
      await reconcileSubscription(id);
      await unsignAgreement(id);
    } catch (error) {
      console.error(`Could not reconcile subscription ${id}`, error);
    }
  }
}
