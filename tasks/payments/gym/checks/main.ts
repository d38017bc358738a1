import { createMiniProgramProduct, createTradeWorkflow, runSuite, tradeChecks } from 'rubricon/payment-kit';
import { project } from './adapter.ts';
import { e2eChecks } from './e2e.ts';
import { cancelChecks } from './integration/cancel.ts';
import { paymentChecks } from './integration/payments.ts';
import { refundChecks } from './integration/refunds.ts';
import { miniProgramStaticChecks } from './static.ts';

const product = createMiniProgramProduct('data', 'trade_no');

await runSuite({
  project,
  product,
  checks: {
    ...e2eChecks,
    ...tradeChecks,
    ...miniProgramStaticChecks,
    ...paymentChecks,
    ...cancelChecks,
    ...refundChecks,
  },
  workflow: createTradeWorkflow({ product, hasPaymentTimeout: false }),
});
