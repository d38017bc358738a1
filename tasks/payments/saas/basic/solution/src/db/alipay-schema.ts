import type { Generated, Selectable } from 'kysely';

export interface AlipayTables {
  alipay_agreements: {
    subscription_id: string;
    external_agreement_no: Generated<string>;
    agreement_no: string | null;
    single_amount: string;
    status: Generated<'offered' | 'signed' | 'ended'>;
  };
  alipay_charges: {
    out_trade_no: Generated<string>;
    subscription_id: string;
    invoice_number: string;
    kind: 'checkout' | 'renewal';
    amount: string;
    trade_no: string | null;
    created_at: Generated<Date>;
  };
}

export type Agreement = Selectable<AlipayTables['alipay_agreements']>;
export type Charge = Selectable<AlipayTables['alipay_charges']>;
