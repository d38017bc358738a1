import { sql } from 'kysely';
import type { Db } from '@/db/client';
import type { Money } from '@/db/schema';

export async function getBalance(db: Db, accountId: string) {
  const { balance } = await db
    .selectFrom('credit_entries')
    .select(sql<Money>`coalesce(sum(amount), 0.00)`.as('balance'))
    .where('account_id', '=', accountId)
    .executeTakeFirstOrThrow();
  return balance;
}

/** A negative amount spends credit. */
export function insertCreditEntry(db: Db, account_id: string, amount: Money, memo: string) {
  return db.insertInto('credit_entries').values({ account_id, amount, memo }).returning('id').executeTakeFirstOrThrow();
}
