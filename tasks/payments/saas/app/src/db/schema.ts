import type { Generated, Selectable } from 'kysely';

/** Yuan with two decimals, such as "29.00". */
export type Money = string;
/** A date in Beijing, such as "2026-03-01". */
export type Day = string;

export type PaymentMethod = 'credit';

export interface Tables {
  accounts: { id: Generated<string>; email: string; password_hash: string };
  sessions: { token_hash: string; account_id: string };
  plans: { code: string; name: string; price: Money; period_days: number };
  subscriptions: {
    id: Generated<string>;
    account_id: string;
    plan_code: string;
    status: Generated<'incomplete' | 'active' | 'past_due' | 'canceled'>;
    payment_method: PaymentMethod | null;
    paid_until: Day | null;
    created_at: Generated<Date>;
  };
  invoices: {
    number: Generated<string>;
    subscription_id: string;
    period_start: Day;
    period_end: Day;
    amount: Money;
    status: Generated<'open' | 'paid' | 'void'>;
    paid_with: PaymentMethod | null;
    reference: string | null;
  };
  credit_entries: { id: Generated<string>; account_id: string; amount: Money; memo: string };
}

export type Plan = Selectable<Tables['plans']>;
export type Subscription = Selectable<Tables['subscriptions']>;
export type Invoice = Selectable<Tables['invoices']>;
