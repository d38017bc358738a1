import { resumeCheckout } from '@/billing/alipay/checkout';
import { createAppLink } from '@/billing/alipay/order';
import type { Statement } from '@/billing/statement';
import { payWithAlipayAction } from './actions';
import { SubscriptionButton } from './forms';
import { Refresher } from './refresher';

export async function AlipayPanel({ statement }: { statement: Statement }) {
  const { id, status, payment_method, alipay_agreement } = statement;
  const orderString = status === 'incomplete' && (await resumeCheckout(id));
  // The payment and the agreement are notified separately, in either order.
  const shouldRefresh = orderString || (status === 'active' && !payment_method && alipay_agreement === 'none');
  return (
    <section>
      <h2>Alipay</h2>
      <p>
        Agreement: <span id="alipay-agreement">{alipay_agreement}</span>
      </p>
      {status === 'incomplete' && <SubscriptionButton id={id} action={payWithAlipayAction} label="Pay with Alipay" />}
      {orderString && (
        <a id="alipay-link" href={createAppLink(orderString)}>
          Open Alipay to pay and sign
        </a>
      )}
      {shouldRefresh && <Refresher />}
    </section>
  );
}
