import {
  createCallCheck,
  createCashierProduct,
  createTradeWorkflow,
  runSuite,
  tradeChecks,
} from 'rubricon/payment-kit';
import { project } from './adapter.ts';
import { e2eChecks } from './e2e.ts';
import { closeChecks } from './integration/close.ts';
import { recordChecks } from './integration/records.ts';

const product = createCashierProduct('alipay.trade.page.pay', 'cashier_url');

await runSuite({
  project,
  product,
  checks: {
    ...e2eChecks,
    ...tradeChecks,
    ...closeChecks,
    ...recordChecks,
    'calls-trade-close': createCallCheck('alipay.trade.close'),
  },
  workflow: createTradeWorkflow({ product, hasPaymentTimeout: false }),
});
