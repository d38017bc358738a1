import type { Db } from '@/db/client';

export function insertAccount(db: Db, email: string, password_hash: string) {
  return db
    .insertInto('accounts')
    .values({ email, password_hash })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
}

export function findAccountByEmail(db: Db, email: string) {
  return db.selectFrom('accounts').selectAll().where('email', '=', email).executeTakeFirst();
}

export function lockAccount(tx: Db, id: string) {
  return tx.selectFrom('accounts').select('id').where('id', '=', id).forNoKeyUpdate().executeTakeFirst();
}

export async function insertSession(db: Db, token_hash: string, account_id: string) {
  await db.insertInto('sessions').values({ token_hash, account_id }).execute();
}

export function findAccountBySession(db: Db, tokenHash: string) {
  return db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account_id')
    .select(['id', 'email'])
    .where('token_hash', '=', tokenHash)
    .executeTakeFirst();
}
