import type { Db } from '@/db/client';
import type { Money, Plan } from '@/db/schema';

export function listPlans(db: Db) {
  return db.selectFrom('plans').selectAll().orderBy('price').execute();
}

export function findPlan(db: Db, code: string) {
  return db.selectFrom('plans').selectAll().where('code', '=', code).executeTakeFirst();
}

export function getPlan(db: Db, code: string) {
  return db.selectFrom('plans').selectAll().where('code', '=', code).executeTakeFirstOrThrow();
}

export function insertPlan(db: Db, plan: Plan) {
  return db
    .insertInto('plans')
    .values(plan)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

export function updatePrice(db: Db, code: string, price: Money) {
  return db.updateTable('plans').set({ price }).where('code', '=', code).returningAll().executeTakeFirst();
}
