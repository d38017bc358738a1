// The payment kit ships without src/, so it has its own types for the simulator's control API. The type checker
// compares them with the simulator's schemas here.
import type { Alipay } from 'rubricon/payment-kit';
import type * as Controls from '../src/services/alipay/controls-schema.ts';
import type * as Products from '../src/services/alipay/products-schema.ts';

/** Is a type error unless `Sent` is assignable to `Received`. */
type Assignable<Sent extends Received, Received> = [Sent, Received];

export type Requests = [
  Assignable<Alipay.ApiMethod, Controls.ApiMethod>,
  Assignable<Alipay.FaultRule, Controls.FaultRequest>,
  Assignable<Alipay.NotifyRequest, Controls.NotifyRequest>,
  Assignable<Alipay.AppRequest, Products.AppRequest>,
  Assignable<Alipay.CashierRequest, Products.CashierRequest>,
  Assignable<Alipay.TradePayRequest, Products.TradePayRequest>,
];

export type Responses = [
  Assignable<Controls.ApiMethod, Alipay.ApiMethod>,
  Assignable<Controls.TradeView, Alipay.Trade>,
  Assignable<Controls.LedgerResponse, Alipay.Ledger>,
  Assignable<Controls.Call, Alipay.Call>,
  Assignable<Controls.Delivery, Alipay.Delivery>,
  Assignable<Controls.FaultView, Alipay.FaultState>,
  Assignable<Controls.BuyerResponse, Alipay.BuyerResponse>,
  Assignable<Products.HoldView, Alipay.Hold>,
  Assignable<Products.AgreementView, Alipay.Agreement>,
  Assignable<Products.AppResponse, Alipay.AppResponse>,
  Assignable<Products.CashierResponse, Alipay.CashierResponse>,
  Assignable<Products.TradePayResponse, Alipay.TradePayResponse>,
  Assignable<Products.BillResponse, Alipay.BillResponse>,
];
