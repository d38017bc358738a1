import { sql } from 'kysely';
import type { Db } from '@/db/client';
import type { Day, Invoice, Plan } from '@/db/schema';

const invoices = (db: Db) => db.selectFrom('invoices').selectAll();

export function insertInvoice(tx: Db, subscription_id: string, plan: Plan, period_start: Day) {
  const period_end = sql<Day>`${period_start}::date + ${plan.period_days}::integer`;
  return tx
    .insertInto('invoices')
    .values({ subscription_id, period_start, period_end, amount: plan.price })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function getInvoice(db: Db, number: string) {
  return invoices(db).where('number', '=', number).executeTakeFirstOrThrow();
}

export function findOpenInvoice(db: Db, subscriptionId: string) {
  return invoices(db).where('subscription_id', '=', subscriptionId).where('status', '=', 'open').executeTakeFirst();
}

export function listInvoices(db: Db, subscriptionId: string) {
  return invoices(db).where('subscription_id', '=', subscriptionId).orderBy('period_start').execute();
}

export async function updateInvoice(tx: Db, number: string, changes: Partial<Invoice>) {
  await tx.updateTable('invoices').set(changes).where('number', '=', number).execute();
}
