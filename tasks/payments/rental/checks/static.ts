import { type Checks, callsAlipay, createCallCheck, expectEqual, staticChecks, withSource } from 'rubricon/payment-kit';
import { CANCEL_METHOD, CAPTURE_METHOD, FREEZE_METHOD, QUERY_METHOD, UNFREEZE_METHOD } from './adapter/rental.ts';

const HOLD_METHODS = [FREEZE_METHOD, QUERY_METHOD, CAPTURE_METHOD, UNFREEZE_METHOD] as const;

export const holdStaticChecks: Checks<unknown> = {
  ...staticChecks,
  'calls-hold-cancel': createCallCheck(CANCEL_METHOD),
  'calls-hold-methods': withSource(({ program }) => {
    const uncalledMethods = HOLD_METHODS.filter((method) => !callsAlipay(program, method));
    expectEqual('Methods that no reachable code calls', uncalledMethods, []);
  }),
};
