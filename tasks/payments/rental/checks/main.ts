import { runSuite } from 'rubricon/payment-kit';
import { project } from './adapter/project.ts';
import { e2eChecks } from './e2e.ts';
import { integrationChecks } from './integration/index.ts';
import { holdStaticChecks } from './static.ts';
import { workflow } from './workflow/scenarios.ts';

await runSuite({ project, checks: { ...holdStaticChecks, ...integrationChecks, ...e2eChecks }, workflow });
