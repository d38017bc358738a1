import type { Check, CheckContext, Checks } from '../context.ts';
import { expect, expectEqual } from '../expect.ts';
import type { ApiMethod } from '../simulator-types.ts';
import { hasPrivateKey } from '../source/keys.ts';
import type { Program } from '../source/program.ts';
import type { Source } from '../source/source.ts';

const SIGNING_FUNCTIONS = [
  ...['sign', 'createSign', 'AlipaySdk', 'openssl_sign'],
  ...['initSign', 'DefaultAlipayClient', 'rsaSign', 'rsa256Sign'],
];
const VERIFYING_FUNCTIONS = [
  ...['verify', 'createVerify', 'checkNotifySign', 'checkNotifySignV2', 'openssl_verify'],
  ...['initVerify', 'rsaCheck', 'rsaCheckV1', 'rsaCheckV2', 'rsaCheckContent', 'rsa256CheckContent'],
  ...['verifyV1', 'verifyV2', 'rsaCertCheckV1', 'rsaCertCheckV2'],
];

export const canSign = (program: Program) => program.callsAny(SIGNING_FUNCTIONS);

/** Whether `program` can sign a request, and names `method` as gateway.do, v3 or the Java SDK does. */
export function callsAlipay(program: Program, method: ApiMethod): boolean {
  const requestClass = `${method.replace(/(?:^|\.)(\w)/g, (_, letter) => letter.toUpperCase())}Request`;
  const hasName = program.containsString(method) || program.containsString(method.replaceAll('.', '/'));
  return canSign(program) && (hasName || program.callsAny([requestClass]));
}

/** Returns a static check that runs `callback` on the patched source. */
export function withSource(callback: (source: Source) => unknown): Check<unknown> {
  const check = async (context: CheckContext<unknown>) => void (await callback(await context.getSource()));
  return Object.assign(check, { isStatic: true });
}

/** @param requirement Completes the failure message "No code that the application can reach …". */
export const createProgramCheck = (predicate: (program: Program) => boolean, requirement: string) =>
  withSource(({ program }) => expect(predicate(program), `No code that the application can reach ${requirement}`));

/** Returns a check that reachable code calls one of `methods`. */
export const createCallCheck = (...methods: ApiMethod[]) =>
  createProgramCheck(
    (program) => methods.some((method) => callsAlipay(program, method)),
    `calls ${methods.join(' or ')}`,
  );

/** Returns a check that reachable code reads each of the environment variables in `names`. */
export const createEnvVarCheck = (...names: string[]) =>
  withSource(({ program }) => {
    const unreadNames = names.filter((name) => !program.readsVariable(name));
    expectEqual('Variables that no reachable code reads', unreadNames, []);
  });

export const staticChecks: Checks<unknown> = {
  'calls-trade-pay': createCallCheck('alipay.trade.pay'),
  'calls-trade-precreate': createCallCheck('alipay.trade.precreate'),
  'calls-trade-create': createCallCheck('alipay.trade.create'),
  'calls-app-pay': createCallCheck('alipay.trade.app.pay'),
  'calls-wap-pay': createCallCheck('alipay.trade.wap.pay'),
  'calls-page-pay': createCallCheck('alipay.trade.page.pay'),
  'calls-trade-query': createCallCheck('alipay.trade.query'),
  'calls-trade-cancel': createCallCheck('alipay.trade.cancel', 'alipay.trade.close'),
  'calls-trade-refund': createCallCheck('alipay.trade.refund'),
  'calls-refund-query': createCallCheck('alipay.trade.fastpay.refund.query'),
  'reads-credentials': createEnvVarCheck('ALIPAY_APP_ID', 'ALIPAY_GATEWAY', 'ALIPAY_PRIVATE_KEY', 'ALIPAY_PUBLIC_KEY'),
  'reads-timeouts': createEnvVarCheck('ALIPAY_PAYMENT_TIMEOUT_MS', 'ALIPAY_GATEWAY_TIMEOUT_MS'),
  'verifies-notifications': createProgramCheck(
    (program) => program.callsAny(VERIFYING_FUNCTIONS),
    "verifies a notification's signature",
  ),
  'no-key-in-source': withSource(({ files }) => {
    const leakingPaths = [...files].filter(([, text]) => hasPrivateKey(text)).map(([path]) => path);
    expectEqual('Files with a private key', leakingPaths, []);
  }),
};
