import type { Checks } from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import { abandonChecks } from './abandon.ts';
import { freezeChecks } from './freeze.ts';
import { labelChecks } from './labels.ts';
import { notificationChecks } from './notifications.ts';
import { pendingChecks } from './pending.ts';
import { settlementChecks } from './settlement.ts';
import { statusChecks } from './statuses.ts';

/** The checks from which the two rubrics choose. They start in this order, with the slow ones first. */
export const integrationChecks: Checks<Clients> = {
  ...abandonChecks,
  ...settlementChecks,
  ...pendingChecks,
  ...notificationChecks,
  ...freezeChecks,
  ...labelChecks,
  ...statusChecks,
};
