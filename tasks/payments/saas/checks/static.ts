import { type Checks, createCallCheck, createEnvVarCheck } from 'rubricon/payment-kit';

export const sourceChecks: Checks<unknown> = {
  'calls-agreement-query': createCallCheck('alipay.user.agreement.query'),
  'calls-agreement-unsign': createCallCheck('alipay.user.agreement.unsign'),
  'reads-gateway-timeout': createEnvVarCheck('ALIPAY_GATEWAY_TIMEOUT_MS'),
};
