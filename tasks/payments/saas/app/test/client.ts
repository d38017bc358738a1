import { randomUUID } from 'node:crypto';
import { api } from '@/api';

process.env.OPERATOR_TOKEN = randomUUID();
process.env.PASSWORD_COST = '16';

export const password = 'correct horse';

export function client(headers: Record<string, string> = {}) {
  return async (method: string, path: string, body?: object) => {
    const response = await api.request(`/api${path}`, { method, headers, body: body && JSON.stringify(body) });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
}

export const stranger = client();
export const operator = client({ authorization: `Bearer ${process.env.OPERATOR_TOKEN}` });

export async function newCustomer(credit?: string) {
  const email = `${randomUUID()}@example.com`;
  const { headers } = await stranger('POST', '/accounts', { email, password });
  if (credit) await operator('POST', '/ops/credit', { email, amount: credit });
  return { email, call: client({ cookie: headers.getSetCookie()[0].split(';')[0] }) };
}

/** A customer with an unpaid subscription to a new plan of ¥29.90 for 30 days. */
export async function newSubscriber(credit?: string) {
  const { email, call } = await newCustomer(credit);
  const plan = randomUUID();
  await operator('POST', '/ops/plans', { code: plan, name: 'Team', price: '29.90', period_days: 30 });
  const { id } = (await call('POST', '/subscriptions', { plan })).body;
  const path = `/subscriptions/${id}`;
  return {
    email,
    call,
    plan,
    path,
    read: async () => (await call('GET', path)).body,
    credit: async () => (await call('GET', '/account')).body.credit,
    bill: async (date?: string) => (await operator('POST', '/ops/billing-runs', { date, subscription_id: id })).body,
  };
}
