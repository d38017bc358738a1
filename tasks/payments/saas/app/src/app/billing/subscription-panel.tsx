import type { Statement } from '@/billing/statement';
import { cancelAction, payWithCreditAction } from './actions';
import { SubscriptionButton } from './forms';

export function SubscriptionPanel({ statement }: { statement: Statement }) {
  const { id, plan, status, payment_method, paid_until, invoices } = statement;
  const owes = invoices.some((invoice) => invoice.status === 'open');
  return (
    <section>
      <h2>Your subscription: {plan}</h2>
      <dl>
        <dt>Status</dt>
        <dd id="subscription-status">{status}</dd>
        <dt>Paid until</dt>
        <dd id="paid-until">{paid_until ?? 'not yet paid'}</dd>
        <dt>Renews with</dt>
        <dd id="payment-method">{payment_method ?? 'nothing'}</dd>
      </dl>
      {owes && <SubscriptionButton id={id} action={payWithCreditAction} label="Pay with credit" />}
      {status !== 'canceled' && <SubscriptionButton id={id} action={cancelAction} label="Cancel subscription" />}
      <h2>Invoices</h2>
      <ul>
        {invoices.map(({ number, period_start, period_end, amount, status }) => (
          <li key={number}>{`${number}, ${period_start} to ${period_end}: ¥${amount}, ${status}`}</li>
        ))}
      </ul>
    </section>
  );
}
