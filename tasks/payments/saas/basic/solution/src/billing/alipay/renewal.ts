import { findAgreement, insertCharge } from '@/repositories/alipay';
import { findOpenInvoice } from '@/repositories/invoices';
import { withSubscription } from '../lock';
import { recordPayment } from './charges';
import { callAlipay } from './gateway';
import { createTradeFields } from './order';

export async function renewWithAlipay(subscriptionId: string): Promise<void> {
  const renewal = await withSubscription(subscriptionId, async (tx) => {
    const invoice = await findOpenInvoice(tx, subscriptionId);
    const agreement = await findAgreement(tx, subscriptionId);
    if (!invoice || agreement?.status !== 'signed') return undefined;
    return { agreement, charge: await insertCharge(tx, invoice, 'renewal') };
  });
  if (!renewal) return;
  const response = await callAlipay('alipay.trade.pay', {
    ...createTradeFields(renewal.charge),
    product_code: 'GENERAL_WITHHOLDING',
    agreement_params: { agreement_no: renewal.agreement.agreement_no },
  });
  if (response.code === '10000') await recordPayment(renewal.charge, response.trade_no);
}
