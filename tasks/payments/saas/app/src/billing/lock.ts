import { type Db, db } from '@/db/client';
import type { Subscription } from '@/db/schema';
import { lockSubscription } from '@/repositories/subscriptions';

/** Runs `change` in a transaction that has the subscription, and so its invoices, to itself. */
export function withSubscription<T>(
  id: string,
  change: (tx: Db, subscription: Subscription) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (tx) => change(tx, await lockSubscription(tx, id)));
}
