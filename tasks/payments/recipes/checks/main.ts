import { runSuite } from 'rubricon/payment-kit';
import { project } from './adapter.ts';
import { e2eChecks } from './e2e.ts';
import { faultChecks } from './integration/faults.ts';
import { fieldChecks } from './integration/fields.ts';
import { labelChecks } from './integration/labels.ts';
import { leakChecks } from './integration/leaks.ts';
import { proofChecks } from './integration/proofs.ts';
import { purchaseChecks } from './integration/purchase.ts';
import { refundChecks } from './integration/refunds.ts';
import { statusChecks } from './integration/statuses.ts';
import { sourceChecks } from './static.ts';
import { workflow } from './workflow.ts';

await runSuite({
  project,
  checks: {
    ...sourceChecks,
    ...purchaseChecks,
    ...faultChecks,
    ...refundChecks,
    ...proofChecks,
    ...leakChecks,
    ...e2eChecks,
    ...statusChecks,
    ...fieldChecks,
    ...labelChecks,
  },
  workflow,
});
