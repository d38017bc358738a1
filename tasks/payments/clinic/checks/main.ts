import { createCashierProduct, createTradeWorkflow, runSuite, tradeChecks } from 'rubricon/payment-kit';
import { project } from './adapter.ts';
import { e2eChecks } from './e2e.ts';
import { deskChecks } from './integration/desk.ts';
import { paymentChecks } from './integration/payments.ts';
import { refundChecks } from './integration/refunds.ts';

const product = createCashierProduct('alipay.trade.wap.pay', 'cashier_url');

await runSuite({
  project,
  product,
  checks: { ...e2eChecks, ...paymentChecks, ...tradeChecks, ...deskChecks, ...refundChecks },
  workflow: createTradeWorkflow({ product, hasPaymentTimeout: false }),
});
