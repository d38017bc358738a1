import {
  BrowserDriver,
  type Check,
  type Checks,
  expect,
  expectPath,
  expectText,
  type Fault,
  type Purchase,
  waitUntil,
} from 'rubricon/payment-kit';
import { type Appointment, type Clinic, PASSWORD, PHONE_NUMBERS, withAppointment } from './adapter.ts';

const CASHIER_PATH_PATTERN = /^\/cashier\//;

type UserName = 'patient' | 'reception';

/** A user on the page of an appointment. */
interface Visit {
  driver: BrowserDriver;
  purchase: Purchase<Appointment>;
}

const openBrowser = (origin: string, userName: UserName) =>
  BrowserDriver.open(origin, { isPhone: userName === 'patient', allowsCashier: true });

async function signIn(driver: BrowserDriver, userName: UserName): Promise<void> {
  await driver.openPage('/sign-in');
  await driver.submitForm({ phone: PHONE_NUMBERS[userName], password: PASSWORD });
  await expectPath(driver, /^\/$/);
}

/** Returns a check that runs `prepare` on a new appointment, and `callback` on its page as `userName`. */
function withVisit(
  userName: UserName,
  callback: (visit: Visit) => Promise<void>,
  prepare?: (purchase: Purchase) => Promise<unknown>,
): Check<Clinic> {
  return withAppointment(async (purchase) => {
    await prepare?.(purchase);
    await using driver = await openBrowser(purchase.process.url, userName);
    await signIn(driver, userName);
    await driver.openPage(purchase.order.pagePath);
    await callback({ driver, purchase });
  });
}

/** Goes to the cashier, clicks `label` there, and waits for the appointment's page. */
async function visitCashier({ driver, purchase }: Visit, label: 'Pay' | 'Quit'): Promise<void> {
  // A page that reloads itself can interrupt the navigation, so the patient clicks once more.
  await waitUntil(async () => {
    if (!CASHIER_PATH_PATTERN.test(driver.getPath())) await driver.clickButton('Pay with Alipay');
    await expectPath(driver, CASHIER_PATH_PATTERN);
  }, 2);
  await driver.clickButton(label);
  await expectPath(driver, new RegExp(`^${purchase.order.pagePath}$`));
}

/** Pays while notifications and queries are lost, and returns those two faults. */
async function payUnreported(visit: Visit): Promise<Record<'notificationLoss' | 'queryLoss', Fault>> {
  const { gateway } = visit.purchase;
  const notificationLoss = await gateway.loseNotifications();
  const queryLoss = await gateway.addFault({ kind: 'lose-request', method: 'alipay.trade.query' });
  await visitCashier(visit, 'Pay');
  await expectText(visit.driver, '#status', 'booked');
  return { notificationLoss, queryLoss };
}

async function expectConfirmedPage({ driver, purchase }: Visit): Promise<void> {
  await expectText(driver, '#status', 'confirmed');
  await purchase.expectBalanced();
}

async function expectNoOpenTrade({ purchase }: Visit): Promise<void> {
  expect(!(await purchase.hasOpenTrade()), 'The patient can still pay the trade at Alipay');
}

export const e2eChecks: Checks<Clinic> = {
  'e2e-pay-on-phone': async (context) => {
    const { process, application } = await context.getInstance();
    await using driver = await openBrowser(process.url, 'patient');
    await signIn(driver, 'patient');
    const purchase = await context.createPurchaseWith(process, async (fen) => {
      const slot = await application.createSlot(fen);
      await driver.openPage(`/doctors/${slot.doctorId}`);
      await driver.clickButton('Book');
      await expectPath(driver, /^\/appointments\/\w+$/);
      return application.getAppointment(driver.getPath().slice('/appointments/'.length), slot);
    });
    await visitCashier({ driver, purchase }, 'Pay');
    await expectConfirmedPage({ driver, purchase });
  },

  'e2e-quit-then-pay': withVisit('patient', async (visit) => {
    await visitCashier(visit, 'Quit');
    await expectText(visit.driver, '#status', 'booked');
    await visitCashier(visit, 'Pay');
    await expectConfirmedPage(visit);
  }),

  'e2e-return-before-notification': withVisit('patient', async (visit) => {
    const { notificationLoss, queryLoss } = await payUnreported(visit);
    await Promise.all([notificationLoss.remove(), queryLoss.remove()]);
    await visit.purchase.gateway.replayNotifications();
    await expectConfirmedPage(visit);
  }),

  'e2e-lost-notification': withVisit('patient', async (visit) => {
    const { queryLoss } = await payUnreported(visit);
    await queryLoss.remove();
    await expectConfirmedPage(visit);
  }),

  'e2e-quit-then-cancel': withVisit('patient', async (visit) => {
    await visitCashier(visit, 'Quit');
    await visit.driver.clickButton('Cancel appointment');
    await expectText(visit.driver, '#status', 'cancelled');
    await expectNoOpenTrade(visit);
  }),

  'e2e-desk-while-pending': withVisit(
    'reception',
    async (visit) => {
      await visit.driver.clickButton('Take the fee');
      await expectConfirmedPage(visit);
      await expectNoOpenTrade(visit);
    },
    (purchase) => purchase.startPayment(),
  ),

  'e2e-refund': withVisit(
    'reception',
    async ({ driver, purchase }) => {
      await driver.clickButton('Refund');
      await waitUntil(() => purchase.expectRefunded(purchase.fen));
      await expectText(driver, '#status', (await purchase.order.readRecord()).status);
    },
    (purchase) => purchase.pay(),
  ),

  'e2e-labels-until-paid': withVisit('patient', async ({ driver, purchase }) => {
    await expectText(driver, '#alipay', 'none');
    const attempt = await purchase.startPayment();
    await expectText(driver, '#alipay', 'pending');
    await purchase.approvePayment(attempt);
    await expectText(driver, '#alipay', 'paid');
  }),

  'e2e-label-after-desk': withVisit(
    'patient',
    async ({ driver, purchase }) => {
      await purchase.payByOtherMethod();
      await expectText(driver, '#alipay', 'closed');
    },
    (purchase) => purchase.startPayment(),
  ),
};
