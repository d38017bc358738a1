import type { Charge } from '@/db/alipay-schema';
import { db } from '@/db/client';
import { findAgreement } from '@/repositories/alipay';
import { getInvoice } from '@/repositories/invoices';
import { getNotifyUrl, getSdk } from './sdk';

export const agreementScene = { personal_product_code: 'CYCLE_PAY_AUTH_P', sign_scene: 'INDUSTRY|DEFAULT_SCENE' };

export function createTradeFields({ out_trade_no, amount, invoice_number }: Charge) {
  return { out_trade_no, total_amount: amount, subject: `Heartbeat ${invoice_number}` };
}

/** Returns the signed order with which the Alipay app pays the first invoice and signs the agreement. */
export async function createOrderString(charge: Charge): Promise<string> {
  const invoice = await getInvoice(db, charge.invoice_number);
  const agreement = await findAgreement(db, charge.subscription_id);
  const bizContent = {
    ...createTradeFields(charge),
    product_code: 'QUICK_MSECURITY_PAY',
    agreement_sign_params: {
      ...agreementScene,
      product_code: 'GENERAL_WITHHOLDING',
      external_agreement_no: agreement?.external_agreement_no,
      access_params: { channel: 'ALIPAYAPP' },
      sign_notify_url: getNotifyUrl(),
      period_rule_params: {
        period_type: 'DAY',
        period: (Date.parse(invoice.period_end) - Date.parse(invoice.period_start)) / 86_400_000,
        execute_time: invoice.period_end,
        single_amount: agreement?.single_amount,
      },
    },
  };
  return getSdk().sdkExecute('alipay.trade.app.pay', { bizContent, notifyUrl: getNotifyUrl() });
}

export function createAppLink(orderString: string): string {
  return `alipays://platformapi/startApp?appId=20000125&orderSuffix=${encodeURIComponent(orderString)}`;
}
