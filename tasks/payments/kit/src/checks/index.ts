import type { Checks } from '../context.ts';
import { barcodeChecks } from './barcode.ts';
import { cancelChecks } from './cancel.ts';
import { cashierChecks } from './cashier.ts';
import { labelChecks } from './labels.ts';
import { notificationChecks } from './notifications.ts';
import { offerChecks } from './offer.ts';
import { ownerChecks } from './owner.ts';
import { paymentChecks } from './payment.ts';
import { pendingChecks } from './pending.ts';
import { premiseChecks } from './premise.ts';
import { queryChecks } from './queries.ts';
import { refundChecks } from './refunds.ts';
import { secretChecks } from './secrets.ts';
import { staticChecks } from './static.ts';
import { statusChecks } from './statuses.ts';
import { unopenedChecks } from './unopened.ts';

/** The checks from which the rubric of a trade product chooses. They start in this order, with the slow ones first. */
export const tradeChecks: Checks = {
  ...premiseChecks,
  ...staticChecks,
  ...cancelChecks,
  ...barcodeChecks,
  ...offerChecks,
  ...notificationChecks,
  ...queryChecks,
  ...secretChecks,
  ...unopenedChecks,
  ...labelChecks,
  ...pendingChecks,
  ...refundChecks,
  ...paymentChecks,
  ...ownerChecks,
  ...cashierChecks,
  ...statusChecks,
};
