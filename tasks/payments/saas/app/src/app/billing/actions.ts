'use server';

import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';
import { type Account, cookieOptions, sessionCookie, signIn } from '@/accounts/sessions';
import { payWithCredit } from '@/billing/credit';
import { cancelSubscription, ownSubscription, subscribe } from '@/billing/subscriptions';
import { Problem } from '@/problem';
import { signedInAccount } from './visitor';

/** Does the work and shows the page again, with the Problem if there was one. */
async function act(work: () => Promise<unknown>): Promise<never> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    redirect(`/billing?${new URLSearchParams({ problem: error.message })}`);
  }
  redirect('/billing');
}

async function customer(): Promise<Account> {
  const account = await signedInAccount();
  if (!account) throw new Problem('unauthenticated', 'Sign in first');
  return account;
}

const subscriptionIn = async (form: FormData) => ownSubscription(await customer(), String(form.get('subscription')));

export async function signInAction(form: FormData) {
  await act(async () => {
    const token = await signIn(String(form.get('email')), String(form.get('password')));
    (await cookies()).set(sessionCookie, token, cookieOptions);
  });
}

export async function subscribeAction(form: FormData) {
  await act(async () => subscribe(await customer(), String(form.get('plan'))));
}

export async function payWithCreditAction(form: FormData) {
  await act(async () => payWithCredit(await subscriptionIn(form)));
}

export async function cancelAction(form: FormData) {
  await act(async () => cancelSubscription(await subscriptionIn(form)));
}
