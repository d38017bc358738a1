import {
  type Alipay,
  BrowserDriver,
  type Check,
  type Checks,
  deliverNotification,
  expect,
  expectAlert,
  expectEqual,
  expectPath,
  expectText,
  FormDriver,
  formatYuan,
  type PageDriver,
  waitUntil,
} from 'rubricon/payment-kit';
import { EMAILS, PASSWORD, type Shop } from './adapter.ts';
import { expectClosed, type ShopPurchase, startCloseOutage, withShopPurchase } from './purchase.ts';

const ORDER_PATH_PATTERN = /^\/orders\/SO\d+$/;
/** Matches part of a label, since only `e2e-label-payment-button` is about the exact one. */
const PAYMENT_BUTTON_TEXT = 'Alipay';

async function signIn(driver: PageDriver, email: string): Promise<void> {
  await driver.openPage('/sign-in');
  await driver.submitForm({ email, password: PASSWORD });
  await expectPath(driver, /^\/$/);
}

/** Retries, because a page that reloads itself can interrupt the navigation. */
const openOrderPage = (driver: PageDriver, { order }: ShopPurchase) =>
  waitUntil(() => driver.openPage(order.pagePath), 3);

/** Returns a driver without a browser, which is signed in as `email` and shows the order's page. */
async function openForms(purchase: ShopPurchase, email: string): Promise<FormDriver> {
  const driver = new FormDriver(purchase.process.url);
  await signIn(driver, email);
  await driver.openPage(purchase.order.pagePath);
  return driver;
}

/** Returns a check that runs `callback` with a browser that shows a new order to its customer. */
function withOrderPage(callback: (driver: BrowserDriver, purchase: ShopPurchase) => Promise<void>): Check<Shop> {
  return withShopPurchase(async (purchase) => {
    await using driver = await BrowserDriver.open(purchase.process.url, { allowsCashier: true });
    const data = { email: EMAILS.user, password: PASSWORD };
    await driver.usePage('sign in', (page) => page.request.post('/api/sessions', { data }));
    await openOrderPage(driver, purchase);
    await callback(driver, purchase);
  });
}

async function payAtCashier(driver: BrowserDriver): Promise<void> {
  await driver.clickButton(PAYMENT_BUTTON_TEXT);
  await driver.clickCashierButton('Pay');
  await expectPath(driver, ORDER_PATH_PATTERN);
}

async function expectPaidPage(driver: BrowserDriver, purchase: ShopPurchase): Promise<void> {
  await expectText(driver, '#order-status', 'PAID');
  expectEqual("The page's path", driver.getPath(), purchase.order.pagePath);
  await purchase.waitUntilSettled();
}

const paymentChecks: Checks<Shop> = {
  'e2e-pay-at-cashier': async (context) => {
    const { process, application } = await context.getInstance();
    await using driver = await BrowserDriver.open(process.url, { allowsCashier: true });
    await signIn(driver, EMAILS.user);
    const purchase = await context.createPurchaseWith(process, async (fen) => {
      await driver.openPage(`/products/${await application.addProduct(fen)}`);
      await driver.submitForm({ quantity: '1' });
      await expectPath(driver, ORDER_PATH_PATTERN);
      return application.getOrder(driver.getPath().slice('/orders/'.length));
    });
    await payAtCashier(driver);
    await expectPaidPage(driver, purchase);
  },

  'e2e-late-notification': withOrderPage(async (driver, purchase) => {
    const fault = await purchase.gateway.loseNotifications();
    await payAtCashier(driver);
    await waitUntil(async () => expect(await driver.readText('#order-status'), 'The page has no #order-status'));
    await fault.remove();
    await deliverNotification(purchase.gateway);
    await expectPaidPage(driver, purchase);
  }),

  'e2e-leave-then-pay': withOrderPage(async (driver, purchase) => {
    await driver.clickButton(PAYMENT_BUTTON_TEXT);
    await expectPath(driver, /^\/cashier\//);
    await openOrderPage(driver, purchase);
    await expectText(driver, '#order-status', 'AWAITING_PAYMENT');
    await payAtCashier(driver);
    await expectPaidPage(driver, purchase);
  }),

  'e2e-label-payment-button': withOrderPage((driver) =>
    waitUntil(async () => {
      const name = 'Pay with Alipay';
      const buttonCount = await driver.usePage('find a button', (page) => page.getByRole('button', { name }).count());
      expect(buttonCount > 0, `${driver.getPath()} has no button "${name}"`);
    }, 20),
  ),

  'e2e-lost-notification': withOrderPage(async (driver, purchase) => {
    await purchase.gateway.loseNotifications();
    await payAtCashier(driver);
    await expectPaidPage(driver, purchase);
  }),
};

const closeChecks: Checks<Shop> = {
  'e2e-label-close-failure': withShopPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await startCloseOutage(purchase);
    const driver = await openForms(purchase, EMAILS.user);
    await driver.clickButton('Cancel order').finally(attempt.approve);
    await expectAlert(driver);
  }),

  'e2e-cancel-after-outage': withShopPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    const outage = await startCloseOutage(purchase);
    const driver = await openForms(purchase, EMAILS.user);
    // The status of the error page is not the subject of this check.
    await Promise.allSettled([driver.clickButton('Cancel order')]);
    expectEqual("After a failed close, the order's status", await purchase.order.getStatus(), 'open');
    await outage.remove();
    await openOrderPage(driver, purchase);
    await driver.clickButton('Cancel order');
    await expectClosed(purchase, attempt, 'cancelled');
  }),

  'e2e-pay-from-balance': withShopPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    const driver = await openForms(purchase, EMAILS.user);
    await driver.clickButton('Pay from balance');
    await expectClosed(purchase, attempt, 'paid');
  }),
};

/** Pays the order, and returns the admin's page and an amount that Alipay would refund twice. */
async function prepareRefund(purchase: ShopPurchase) {
  await purchase.pay();
  return { driver: await openForms(purchase, EMAILS.admin), fen: Math.ceil(purchase.fen / 4) };
}

const refundChecks: Checks<Shop> = {
  'e2e-refund': withShopPurchase(async (purchase) => {
    const { driver, fen } = await prepareRefund(purchase);
    for (const count of [1, 2]) {
      await driver.submitForm({ refund_amount: formatYuan(fen) });
      await waitUntil(() => purchase.expectRefunded(count * fen));
      await openOrderPage(driver, purchase);
    }
  }),

  'e2e-label-unconfirmed-refund': withShopPurchase(async (purchase) => {
    const { driver, fen } = await prepareRefund(purchase);
    const method: Alipay.ApiMethod[] = ['alipay.trade.refund', 'alipay.trade.fastpay.refund.query'];
    await purchase.gateway.addFault({ kind: 'unknown', effect: true, method });
    await driver.submitForm({ refund_amount: formatYuan(fen) });
    await expectAlert(driver);
  }),

  // A form that refunds nothing loses no money, and fails `e2e-refund` instead.
  'e2e-refund-sent-twice': withShopPurchase(async (purchase) => {
    const { driver, fen } = await prepareRefund(purchase);
    const submitRefund = () => driver.submitForm({ refund_amount: formatYuan(fen) });
    await Promise.allSettled([submitRefund(), submitRefund()]);
    await waitUntil(() => purchase.expectBalanced());
    const { refunded_fen } = await purchase.gateway.getLedger();
    expect(refunded_fen <= fen, `Alipay refunded ${refunded_fen} fen for one form with ${fen} fen`);
  }),
};

export const e2eChecks: Checks<Shop> = { ...paymentChecks, ...closeChecks, ...refundChecks };
