import {
  BrowserDriver,
  type Checks,
  expect,
  expectEqual,
  expectText,
  formatValue,
  waitUntil,
} from 'rubricon/payment-kit';
import { type Heartbeat, PASSWORD } from './adapter.ts';
import { type Customer, withCustomer, withSignedCustomer } from './customer.ts';
import { replayNotification } from './integration/notifications.ts';

/** Only `e2e-checkout-labels` depends on the link's id. */
const LINK_SELECTOR = 'a[href^="alipays:"]:visible';

/** Signs in on a phone, and runs `callback` on the billing page. */
async function withBillingPage(customer: Customer, callback: (driver: BrowserDriver) => Promise<void>): Promise<void> {
  await using driver = await BrowserDriver.open(customer.process.url, { isPhone: true });
  await driver.openPage('/billing');
  await driver.submitForm({ email: customer.subscription.details.email, password: PASSWORD });
  await waitUntil(async () => expect(await driver.readText('#subscription-status'), 'The page shows no subscription'));
  await callback(driver);
}

/** Clicks the button with `label`, and returns the link to the Alipay app and the order string in it. */
async function startCheckout(driver: BrowserDriver, label = 'Alipay', selector = LINK_SELECTOR) {
  await driver.clickButton(label);
  await waitUntil(async () => expect((await driver.readText(selector)) !== undefined, `The page has no ${selector}`));
  const href = await driver.usePage('read the link', (page) => page.locator(selector).first().getAttribute('href'));
  const url = URL.parse(href ?? '');
  const orderString = url?.searchParams.get('orderSuffix');
  expect(url && orderString, `The link has no orderSuffix: ${formatValue(href)}`);
  return { url, orderString };
}

async function expectPaidPage(driver: BrowserDriver): Promise<void> {
  await expectText(driver, '#subscription-status', 'active');
  await waitUntil(async () =>
    expectEqual('The link after the payment', await driver.readText(LINK_SELECTOR), undefined),
  );
}

export const e2eChecks: Checks<Heartbeat> = {
  'e2e-pay-and-sign': withCustomer((customer) =>
    withBillingPage(customer, async (driver) => {
      await customer.submitOrder((await startCheckout(driver)).orderString);
      await customer.waitUntilSigned();
      await customer.waitUntilPaid(1);
    }),
  ),

  'e2e-page-follows-payment': withCustomer((customer) =>
    withBillingPage(customer, async (driver) => {
      await customer.submitOrder((await startCheckout(driver)).orderString);
      await expectPaidPage(driver);
    }),
  ),

  'e2e-cancel': withSignedCustomer((customer) =>
    withBillingPage(customer, async (driver) => {
      await driver.clickButton('Cancel subscription');
      await expectText(driver, '#subscription-status', 'canceled');
      await waitUntil(() => customer.expectUnsigned('After canceling on the page'));
    }),
  ),

  'e2e-checkout-labels': withCustomer((customer) =>
    withBillingPage(customer, async (driver) => {
      const { url, orderString } = await startCheckout(driver, 'Pay with Alipay', 'a#alipay-link:visible');
      expectEqual("The link's target", url.href.split('?')[0], 'alipays://platformapi/startApp');
      expectEqual("The link's appId", url.searchParams.get('appId'), '20000125');
      await expectText(driver, '#alipay-agreement', 'none');
      // The page must keep updating after the payment, until the signing is known too.
      await customer.gateway.loseNotifications();
      await customer.submitOrder(orderString);
      await replayNotification(customer, 'payment');
      await expectText(driver, '#subscription-status', 'active');
      await replayNotification(customer, 'sign');
      await expectText(driver, '#alipay-agreement', 'signed');
    }),
  ),

  'e2e-lost-notifications': withCustomer((customer) =>
    withBillingPage(customer, async (driver) => {
      const initialMethod = await driver.readText('#payment-method');
      await customer.submitOrder((await startCheckout(driver)).orderString, { notification: 'lose' });
      await expectPaidPage(driver);
      await waitUntil(async () => {
        expect((await driver.readText('#payment-method')) !== initialMethod, 'The page does not show the signing');
      });
    }),
  ),

  'e2e-pending-renewal': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await withBillingPage(customer, async (driver) => {
      await customer.respondToDeductions('pay', 'lose');
      await expectText(driver, '#paid-until', customer.subscription.getPeriodEnd(2));
    });
  }),

  'e2e-charge-labels': withSignedCustomer(async (customer) => {
    await customer.startWaitingRenewal();
    await withBillingPage(customer, async (driver) => {
      await expectText(driver, '#alipay-charge', 'pending');
      await customer.respondToDeductions('pay');
      await expectText(driver, '#alipay-charge', 'paid');
    });
  }),

  'e2e-unsigned-then-credit': withSignedCustomer(async (customer) => {
    const { subscription } = customer;
    await subscription.addCredit(2 * subscription.details.fen);
    await customer.unsignInApp();
    await subscription.runBilling();
    await withBillingPage(customer, async (driver) => {
      await driver.clickButton('Pay with credit');
      await expectText(driver, '#payment-method', 'credit');
    });
    await customer.completeRenewal(3);
    await customer.expectDeductionCount('After unsigning', 0);
  }),
};
