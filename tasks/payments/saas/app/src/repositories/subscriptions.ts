import type { Db } from '@/db/client';
import type { Subscription } from '@/db/schema';

const subscriptions = (db: Db) => db.selectFrom('subscriptions').selectAll();

export function insertSubscription(db: Db, account_id: string, plan_code: string) {
  return db
    .insertInto('subscriptions')
    .values({ account_id, plan_code })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function findSubscription(db: Db, id: string) {
  return subscriptions(db).where('id', '=', id).executeTakeFirst();
}

export function findLatestSubscription(db: Db, accountId: string) {
  return subscriptions(db).where('account_id', '=', accountId).orderBy('created_at', 'desc').executeTakeFirst();
}

export function lockSubscription(tx: Db, id: string) {
  return subscriptions(tx).where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

export async function listRenewableIds(db: Db) {
  const rows = await subscriptions(db).where('status', 'in', ['active', 'past_due']).orderBy('created_at').execute();
  return rows.map(({ id }) => id);
}

export async function updateSubscription(tx: Db, id: string, changes: Partial<Subscription>) {
  await tx.updateTable('subscriptions').set(changes).where('id', '=', id).execute();
}
