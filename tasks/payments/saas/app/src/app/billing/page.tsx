import type { Account } from '@/accounts/sessions';
import { statementOf } from '@/billing/statement';
import { db } from '@/db/client';
import { getBalance } from '@/repositories/credit';
import { findLatestSubscription } from '@/repositories/subscriptions';
import { PlanForm, SignInForm } from './forms';
import { SubscriptionPanel } from './subscription-panel';
import { signedInAccount } from './visitor';

export default async function BillingPage({ searchParams }: { searchParams: Promise<{ problem?: string }> }) {
  const [{ problem }, account] = await Promise.all([searchParams, signedInAccount()]);
  return (
    <main>
      <h1>Billing</h1>
      {problem && <p role="alert">{problem}</p>}
      {account ? <Overview account={account} /> : <SignInForm />}
    </main>
  );
}

async function Overview({ account }: { account: Account }) {
  const latest = await findLatestSubscription(db, account.id);
  const statement = latest && (await statementOf(latest.id));
  return (
    <>
      <p>
        {account.email} has ¥<span id="credit">{await getBalance(db, account.id)}</span> of credit.
      </p>
      {statement && <SubscriptionPanel statement={statement} />}
      {(!statement || statement.status === 'canceled') && <PlanForm />}
    </>
  );
}
