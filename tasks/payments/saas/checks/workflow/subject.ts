import { type AppInstance, type CheckContext, isSuccess, type Subject } from 'rubricon/payment-kit';
import type { Heartbeat } from '../adapter.ts';
import { type Customer, createCustomer } from '../customer.ts';

/** A customer, and what the invariants need to know about the requests that were made for that customer. */
export interface BillingSubject extends Subject {
  customer: Customer;
  /** The date of every billing run. Nothing is due on it, unless the scenario renews. */
  billingDate: string;
  activeRunCount: number;
  cancellation: 'none' | 'requested' | 'confirmed';
  /** The number of deductions at Alipay once the cancellation was confirmed and no run was in progress. */
  finalDeductionCount?: number;
  /** Whether the latest evaluation of the invariants found an open invoice. */
  hasOpenInvoice?: boolean;
}

/** Creates a customer whose credit covers two invoices. */
export async function createSubject(
  context: CheckContext<Heartbeat>,
  instance: AppInstance<Heartbeat>,
): Promise<BillingSubject> {
  const customer = await createCustomer(context, instance);
  const { subscription, process, gateways } = customer;
  await subscription.addCredit(2 * subscription.details.fen);
  const billingDate = subscription.details.startDate;
  return { process, gateways, customer, billingDate, activeRunCount: 0, cancellation: 'none' };
}

export async function runBilling(subject: BillingSubject): Promise<void> {
  const { gateway, subscription } = subject.customer;
  // A run that was in progress at the cancellation may still make its deduction, but no later run may.
  const isFirstLateRun =
    subject.cancellation === 'confirmed' && subject.activeRunCount === 0 && subject.finalDeductionCount === undefined;
  subject.activeRunCount++;
  if (isFirstLateRun) {
    subject.finalDeductionCount = (await gateway.listAgreements()).flatMap(({ deductions }) => deductions).length;
  }
  await subscription.runBilling(subject.billingDate);
  subject.activeRunCount--;
}

export async function cancelSubscription(subject: BillingSubject): Promise<void> {
  if (subject.cancellation === 'none') subject.cancellation = 'requested';
  if (isSuccess(await subject.customer.subscription.cancelOrder())) subject.cancellation = 'confirmed';
}
