import { db } from '@/db/client';
import { listPlans } from '@/repositories/plans';
import { signInAction, subscribeAction } from './actions';

export function SignInForm() {
  return (
    <form action={signInAction}>
      <label>
        Email <input name="email" type="email" required />
      </label>{' '}
      <label>
        Password <input name="password" type="password" required />
      </label>{' '}
      <button type="submit">Sign in</button>
    </form>
  );
}

export async function PlanForm() {
  return (
    <form action={subscribeAction}>
      <select name="plan" aria-label="Plan">
        {(await listPlans(db)).map(({ code, name, price, period_days }) => (
          <option key={code} value={code}>{`${name}: ¥${price} for ${period_days} days`}</option>
        ))}
      </select>{' '}
      <button type="submit">Subscribe</button>
    </form>
  );
}

interface ButtonProps {
  id: string;
  action(form: FormData): Promise<void>;
  label: string;
}

export function SubscriptionButton({ id, action, label }: ButtonProps) {
  return (
    <form action={action}>
      <input type="hidden" name="subscription" value={id} />
      <button type="submit">{label}</button>
    </form>
  );
}
