import { listInvoices } from '@/repositories/invoices';
import { withSubscription } from './lock';

/** A subscription as the API and the billing page show it. */
export async function statementOf(id: string) {
  return withSubscription(id, async (tx, { plan_code, status, payment_method, paid_until }) => ({
    id,
    plan: plan_code,
    status,
    payment_method,
    paid_until,
    invoices: await listInvoices(tx, id),
  }));
}

export type Statement = Awaited<ReturnType<typeof statementOf>>;
