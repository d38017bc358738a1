import {
  BrowserDriver,
  type Check,
  type Checks,
  expect,
  expectEqual,
  formatValue,
  getJsonField,
  type Purchase,
  waitUntil,
} from 'rubricon/payment-kit';
import { type Gym, PASSWORD } from './adapter.ts';
import { MiniProgramDriver } from './mini-program/driver.ts';

/** A member on the page of an order that they have just placed. */
interface Visit {
  driver: MiniProgramDriver;
  purchase: Purchase;
}

/** Returns a check that signs in to the mini program, chooses a plan, and runs `callback` on the order's page. */
function withVisit(callback: (visit: Visit) => Promise<void>): Check<Gym> {
  return async (context) => {
    const [{ process, application }, { files }] = await Promise.all([context.getInstance(), context.getSource()]);
    await using browser = await BrowserDriver.open(process.url, { isPhone: true });
    const driver = await MiniProgramDriver.launch(browser, process.url, files);
    const purchase = await context.createPurchaseWith(process, async (fen) => {
      const [member, planId] = await Promise.all([application.enrolMember(), application.createPlan(fen)]);
      await driver.typeText('phone', member.phone);
      await driver.typeText('password', PASSWORD);
      await driver.tapElement('sign-in');
      await driver.tapElement(`plan-${planId}`);
      return application.getOrder(await driver.waitForText('order-number'), member);
    });
    await callback({ driver, purchase });
  };
}

async function payTrade({ purchase: { gateway } }: Visit, tradeNO: string): Promise<void> {
  const { ok, reason } = await gateway.useMiniProgram({ tradeNO });
  expect(ok, `The member cannot pay the trade that was passed to my.tradePay: ${reason}`);
}

async function payAtCashier(visit: Visit): Promise<void> {
  const { tradeNO, close } = await visit.driver.openCashier();
  await payTrade(visit, tradeNO);
  close('9000');
}

async function expectPaidPage({ driver, purchase }: Visit): Promise<void> {
  await waitUntil(async () => expectEqual('The text of #order-status', await driver.readText('order-status'), 'paid'));
  await purchase.waitUntilSettled();
}

/** The money moves only after my.tradePay has returned `resultCode` and the page has read the order once. */
async function payAfterResult(visit: Visit, resultCode: string): Promise<void> {
  const { tradeNO, close } = await visit.driver.openCashier();
  close(resultCode);
  await visit.driver.waitForOrderRead();
  await payTrade(visit, tradeNO);
  await expectPaidPage(visit);
}

export const e2eChecks: Checks<Gym> = {
  'e2e-buy-plan': withVisit(async (visit) => {
    await payAtCashier(visit);
    await expectPaidPage(visit);
  }),

  'e2e-quit-then-pay': withVisit(async (visit) => {
    (await visit.driver.openCashier()).close('6001');
    await payAtCashier(visit);
    await expectPaidPage(visit);
  }),

  'e2e-slow-payment': withVisit((visit) => payAfterResult(visit, '8000')),
  'e2e-unknown-result': withVisit((visit) => payAfterResult(visit, '6004')),
  'e2e-payment-after-quit': withVisit((visit) => payAfterResult(visit, '6001')),

  'e2e-lost-notification': withVisit(async (visit) => {
    await visit.purchase.gateway.loseNotifications();
    await payAfterResult(visit, '6004');
  }),

  'e2e-false-success': withVisit(async (visit) => {
    const { driver, purchase } = visit;
    const { tradeNO, close } = await driver.openCashier();
    close('9000');
    await driver.waitForOrderRead();
    const { statuses, toastTypes } = await driver.getHistory();
    expect(!statuses.includes('paid'), 'my.tradePay returned 9000 with no payment, and #order-status read paid');
    expect(!toastTypes.includes('success'), 'my.tradePay returned 9000 with no payment, and a success toast was shown');
    await purchase.expectUnpaid('After my.tradePay returned 9000 with no payment');
    await payTrade(visit, tradeNO);
  }),

  'e2e-error-is-shown': withVisit(async ({ driver, purchase: { gateway, product } }) => {
    await gateway.addFault({ kind: 'refuse', method: product.method, sub_code: 'ACQ.ACCESS_FORBIDDEN' });
    const { status, text } = await driver.requestTrade();
    const message = getJsonField({ request: 'POST', status, headers: {}, text }, ['error', 'message']);
    expect(typeof message === 'string', `The server's response has no error message: ${formatValue(text)}`);
    await waitUntil(async () => {
      const { messages, toastTypes } = await driver.getHistory();
      const isShown = toastTypes.length > 0 && messages.some((shownText) => shownText.includes(message));
      expect(isShown, `No toast shows the server's error ${formatValue(message)}`);
    });
  }),

  'e2e-cancel-then-desk': withVisit(async ({ driver, purchase }) => {
    (await driver.openCashier()).close('6001');
    await driver.tapElement('cancel-alipay');
    await purchase.waitUntilClosed();
    await purchase.payByOtherMethod();
  }),
};
