// The payment kit's public API, which checks import as `rubricon/payment-kit`. See docs/internals/payment-kit.md.
export type * from './adapter.ts';
export type { ApplicationProcess } from './application-process.ts';
export { tradeChecks } from './checks/index.ts';
export { deliverNotification, expectAcknowledged } from './checks/notifications.ts';
export { expectPaymentRejected } from './checks/payment.ts';
export { expectNoLeak } from './checks/secrets.ts';
export {
  callsAlipay,
  canSign,
  createCallCheck,
  createEnvVarCheck,
  createProgramCheck,
  staticChecks,
  withSource,
} from './checks/static.ts';
export { defineStatusChecks } from './checks/statuses.ts';
export type { AppInstance, Check, CheckContext, Checks, InstanceProfile } from './context.ts';
export { withPaidPurchase, withPurchase } from './context.ts';
export { CheckFailedError, expect, expectEqual, formatValue } from './expect.ts';
export { expectRecovery } from './exploration/recovery.ts';
export { expectInvariants } from './exploration/trade-recovery.ts';
export { createTradeWorkflow } from './exploration/trade-workflow.ts';
export type * from './exploration/workflow.ts';
export { type Fault, GatewayControls } from './gateway.ts';
export type { HttpResponse, RequestOptions } from './http.ts';
export { describeResponse, expectStatus, expectSuccess, HttpClient, isSuccess, parseResponse } from './http.ts';
export { convertRefundAmount, formatYuan, sumFen, yuanSchema } from './money.ts';
export { BrowserDriver } from './pages/browser-driver.ts';
export { FormDriver } from './pages/form-driver.ts';
export { expectAlert, expectPath, expectText, type PageDriver } from './pages/page-driver.ts';
export * from './products.ts';
export { CLOSING_METHODS, createRefundRequest, type Purchase } from './purchase.ts';
export { allowTimeFor, delayEffects, raceAtGateway, waitUntilHeld } from './race.ts';
export { restartInBatch } from './restart.ts';
export { runSuite } from './run-suite.ts';
export { parseSignedOrder } from './signed-order.ts';
export type * as Alipay from './simulator-types.ts';
export { hasPrivateKey } from './source/keys.ts';
export { analyzeProgram, type Program } from './source/program.ts';
export { waitUntil } from './wait.ts';
