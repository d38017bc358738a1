import { runSuite, tradeChecks } from 'rubricon/payment-kit';
import { product, project } from './adapter.ts';
import { e2eChecks } from './e2e.ts';
import { agreementChecks } from './integration/agreements.ts';
import { checkoutChecks } from './integration/checkout.ts';
import { labelChecks, statusChecks } from './integration/contract.ts';
import { notificationChecks } from './integration/notifications.ts';
import { renewalFaultChecks } from './integration/renewal-faults.ts';
import { renewalChecks } from './integration/renewals.ts';
import { sourceChecks } from './static.ts';
import { workflow } from './workflow/scenarios.ts';

const projectChecks = {
  ...e2eChecks,
  ...renewalFaultChecks,
  ...renewalChecks,
  ...agreementChecks,
  ...checkoutChecks,
  ...notificationChecks,
  ...labelChecks,
  ...statusChecks,
  ...sourceChecks,
};

// The kit's checks treat a subscription's first invoice as the order. The project's checks start first, since they are
// slower, and override those of the kit that have the same id.
await runSuite({ project, product, checks: { ...projectChecks, ...tradeChecks, ...projectChecks }, workflow });
