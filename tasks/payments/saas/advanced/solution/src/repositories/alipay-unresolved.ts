import { sql } from 'kysely';
import type { Db } from '@/db/client';

const selectCharges = (db: Db) => db.selectFrom('alipay_charges');
const selectPendingCharges = (db: Db) => selectCharges(db).where('status', '=', 'pending');

/** Alipay can reject a repeated request while the first is still in transit, and then accept the first. */
const selectRecentlyFailedRenewals = (db: Db) =>
  selectCharges(db)
    .where('kind', '=', 'renewal')
    .where('status', '=', 'failed')
    .where('failed_at', '>', sql<Date>`now() - interval '3 days'`);

/** An agreement that was offered with a paid order may have been signed. */
const selectUnconfirmedAgreements = (db: Db) =>
  db
    .selectFrom('alipay_agreements')
    .where('status', '=', 'offered')
    .where('subscription_id', 'in', selectCharges(db).select('subscription_id').where('status', '=', 'paid'));

export function findPendingCharge(db: Db, invoiceNumber: string) {
  return selectPendingCharges(db).selectAll().where('invoice_number', '=', invoiceNumber).executeTakeFirst();
}

export function listPendingCharges(db: Db, subscriptionId: string) {
  return selectPendingCharges(db).selectAll().where('subscription_id', '=', subscriptionId).execute();
}

export function listRecentlyFailedRenewals(db: Db, subscriptionId: string) {
  return selectRecentlyFailedRenewals(db).selectAll().where('subscription_id', '=', subscriptionId).execute();
}

export function findUnconfirmedAgreement(db: Db, subscriptionId: string) {
  return selectUnconfirmedAgreements(db).selectAll().where('subscription_id', '=', subscriptionId).executeTakeFirst();
}

/** Returns the subscriptions, of any status, that have an unresolved charge or agreement. */
export async function listUnresolvedSubscriptionIds(db: Db) {
  const rows = await selectPendingCharges(db)
    .select('subscription_id')
    .union(selectRecentlyFailedRenewals(db).select('subscription_id'))
    .union(selectUnconfirmedAgreements(db).select('subscription_id'))
    .union(db.selectFrom('alipay_agreements').select('subscription_id').where('status', '=', 'ending'))
    .execute();
  return rows.map(({ subscription_id }) => subscription_id);
}
