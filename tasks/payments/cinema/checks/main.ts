import { runSuite, tradeChecks } from 'rubricon/payment-kit';
import { product, project } from './adapter.ts';
import { e2eChecks } from './e2e/booking-screen.ts';
import { paymentChecks } from './integration/payments.ts';
import { refundChecks } from './integration/refunds.ts';
import { resultChecks } from './integration/results.ts';
import { statusChecks } from './integration/statuses.ts';
import { webviewChecks } from './static.ts';
import { workflow } from './workflow.ts';

await runSuite({
  project,
  product,
  checks: {
    ...e2eChecks,
    ...tradeChecks,
    ...paymentChecks,
    ...webviewChecks,
    ...resultChecks,
    ...refundChecks,
    ...statusChecks,
  },
  workflow,
});
