import { type Checks, createCallCheck, staticChecks } from 'rubricon/payment-kit';
import { CONFIRM_METHOD, VERIFY_METHOD } from './protocol.ts';

export const sourceChecks: Checks<unknown> = {
  ...staticChecks,
  'calls-payment-verify': createCallCheck(VERIFY_METHOD),
  'calls-fulfillment-confirm': createCallCheck(CONFIRM_METHOD),
};
