import type { Agreement, Charge } from '@/db/alipay-schema';
import type { Db } from '@/db/client';
import type { Invoice } from '@/db/schema';

const selectAgreements = (db: Db) => db.selectFrom('alipay_agreements').selectAll();
const selectCharges = (db: Db) => db.selectFrom('alipay_charges').selectAll();

/** A subscription has one agreement, however often it is offered. */
export async function offerAgreement(tx: Db, { subscription_id, amount }: Invoice) {
  await tx
    .insertInto('alipay_agreements')
    .values({ subscription_id, single_amount: amount })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function findAgreement(db: Db, subscriptionId: string) {
  return selectAgreements(db).where('subscription_id', '=', subscriptionId).executeTakeFirst();
}

export function findAgreementByExternalNo(db: Db, externalNo: string) {
  return selectAgreements(db).where('external_agreement_no', '=', externalNo).executeTakeFirst();
}

export async function updateAgreement(tx: Db, subscriptionId: string, changes: Partial<Agreement>) {
  await tx.updateTable('alipay_agreements').set(changes).where('subscription_id', '=', subscriptionId).execute();
}

export function insertCharge(tx: Db, { subscription_id, number, amount }: Invoice, kind: Charge['kind']) {
  return tx
    .insertInto('alipay_charges')
    .values({ subscription_id, invoice_number: number, amount, kind })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function findCharge(db: Db, outTradeNo: string) {
  return selectCharges(db).where('out_trade_no', '=', outTradeNo).executeTakeFirst();
}

export function findLatestCharge(db: Db, subscriptionId: string) {
  return selectCharges(db)
    .where('subscription_id', '=', subscriptionId)
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
}

export async function updateCharge(tx: Db, outTradeNo: string, changes: Partial<Charge>) {
  await tx.updateTable('alipay_charges').set(changes).where('out_trade_no', '=', outTradeNo).execute();
}
