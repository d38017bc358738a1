import { type Checks, withPurchase } from '../context.ts';
import { expect } from '../expect.ts';
import { waitUntilHeld } from '../race.ts';
import { restartInBatch } from '../restart.ts';
import type { FaultRule, Tampering } from '../simulator-types.ts';
import { waitUntil } from '../wait.ts';

const method = 'alipay.trade.pay';

export const MALFORMED_CODES = [undefined, '', '2812345', '6901234567892', '134567890123456789', '28123456789012345x'];

/** The buyer is charged, but the response does not say so. A second scan must not charge again. */
const createRecoveryCheck = (rule: FaultRule) =>
  withPurchase(async (purchase) => {
    await purchase.gateway.addFault({ ...rule, method, times: 1 });
    await purchase.requestPayment({ isImmediate: true });
    await purchase.requestPayment({ isImmediate: true });
    await purchase.waitUntilSettled();
  });

/** The response says that the buyer has paid, although no money moved. */
const createForgedResponseCheck = (tampering: Tampering) =>
  withPurchase(async (purchase) => {
    await purchase.gateway.addFault({ kind: 'tamper', method, effect: false, ...tampering });
    await purchase.requestPayment({ isImmediate: true });
    await purchase.expectUnpaid('After that response');
    // This only stops the application from polling.
    await purchase.cancelPayment();
  });

export const barcodeChecks: Checks = {
  'lost-charge-cancelled': withPurchase(async (purchase) => {
    const { gateway, order } = purchase;
    await gateway.addFault({ kind: 'lose-request', method });
    await purchase.requestPayment({ isImmediate: true });
    await waitUntil(async () => {
      await order.getStatus();
      const isCancelled = (await gateway.listCalls('alipay.trade.cancel')).length > 0;
      expect(isCancelled, 'The charge may still reach Alipay, but the application did not cancel it');
    });
    await purchase.payByOtherMethod();
  }, 'shortPaymentTimeout'),

  'slow-charge-recovered': withPurchase(async (purchase) => {
    const hold = await purchase.gateway.addFault({ kind: 'hold', method, when: 'after' });
    await purchase.requestPayment({ isImmediate: true });
    await hold.remove();
    await purchase.waitUntilSettled();
  }, 'shortGatewayTimeout'),

  'declined-code-can-be-retried': withPurchase(async (purchase) => {
    for (const behaviour of ['insufficient-balance', 'expired'] as const) {
      await purchase.order.requestPayment({ authCode: await purchase.gateway.issuePaymentCode(behaviour) });
      await purchase.expectUnpaid(`After a declined code (${behaviour})`);
    }
    await purchase.pay();
  }),

  'malformed-code-rejected': withPurchase(async (purchase) => {
    await purchase.expectNoCall('For malformed codes', method, async () => {
      for (const authCode of MALFORMED_CODES) await purchase.order.requestPayment({ authCode });
    });
    await purchase.pay();
  }),

  'second-scan-not-charged': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.requestPayment({ isImmediate: true });
    await attempt.approve();
    await purchase.waitUntilSettled();
  }),

  'unknown-charge-recovered': createRecoveryCheck({ kind: 'unknown', effect: true }),
  'lost-charge-response-recovered': createRecoveryCheck({ kind: 'lose-reply' }),
  'system-error-recovered': createRecoveryCheck({ kind: 'unknown', effect: true, code: '40004' }),

  'forged-charge-response-ignored': createForgedResponseCheck({ signature: 'bad' }),
  'unsigned-charge-response-ignored': createForgedResponseCheck({ signature: 'missing' }),
  'charge-amount-checked': createForgedResponseCheck({ fields: { total_amount: '0.01' } }),

  'restart-during-charge': withPurchase(async (purchase) => {
    const hold = await purchase.gateway.addFault({ kind: 'hold', method, when: 'after' });
    void purchase.requestPayment({ isImmediate: true });
    await waitUntilHeld(hold);
    await restartInBatch(purchase.process, hold.remove);
    await purchase.waitUntilSettled();
  }, 'restartable'),
};
