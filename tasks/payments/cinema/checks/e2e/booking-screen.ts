import { type Check, type Checks, expect, expectEqual, expectText, type Purchase } from 'rubricon/payment-kit';
import type { Booking, Cinema } from '../adapter.ts';
import {
  declinePayment,
  forgeSuccess,
  payAndReportQuit,
  payOrder,
  payWithLostResponse,
  payWithUnknownOutcome,
  quitApp,
  startQueryOutage,
} from '../integration/alipay-app.ts';
import { Phone } from './phone.ts';

/** @param createOrder Defaults to reserving seats through the API. */
type PurchaseFactory = (createOrder?: (fen: number, cinema: Cinema) => Promise<Booking>) => Promise<Purchase<Booking>>;

/** Returns a check that runs `callback` with a new phone. */
function withPhone(callback: (phone: Phone, createPurchase: PurchaseFactory) => Promise<void>): Check<Cinema> {
  return async (context) => {
    const { process, application } = await context.getInstance();
    await using phone = await Phone.open(process.url);
    await callback(phone, (createOrder) =>
      context.createPurchaseWith(process, (fen) => createOrder?.(fen, application) ?? application.createOrder(fen)),
    );
  };
}

/** Returns a check that runs `callback` on the screen of a new booking, which is opened after `prepare`. */
const withBookingScreen = (
  callback: (phone: Phone, purchase: Purchase<Booking>) => Promise<void>,
  prepare?: (purchase: Purchase) => Promise<void>,
) =>
  withPhone(async (phone, createPurchase) => {
    const purchase = await createPurchase();
    await prepare?.(purchase);
    await phone.signIn(purchase.order.screenPath);
    await callback(phone, purchase);
  });

async function startUnnotifiedPayment(purchase: Purchase): Promise<void> {
  await purchase.gateway.loseNotifications();
  await purchase.startPayment();
}

/** Opens the screen of a new booking whose payment Alipay neither notifies nor reports until the outage is removed. */
async function openBookingDuringOutage(phone: Phone, createPurchase: PurchaseFactory, isFirstScreen: boolean) {
  const purchase = await createPurchase();
  await purchase.gateway.loseNotifications();
  const outage = await startQueryOutage(purchase.gateway);
  await (isFirstScreen ? phone.signIn(purchase.order.screenPath) : phone.openBooking(purchase.order));
  return { purchase, outage };
}

async function reserveSeats(phone: Phone, cinema: Cinema, fen: number): Promise<Booking> {
  const selection = await cinema.createShowing(fen);
  await phone.signIn(`/#/showings/${selection.showing_id}`);
  for (const label of [...selection.seats, 'Reserve']) await phone.driver.clickButton(label);
  await expectText(phone.driver, '#booking-status', 'reserved');
  const url = await phone.driver.usePage('read the URL', async (page) => page.url());
  const reference = /#\/bookings\/(\w+)$/.exec(url)?.[1];
  expect(reference, "Reserving seats did not lead to the booking's screen");
  return cinema.getBooking(reference, selection);
}

const basicChecks: Checks<Cinema> = {
  'e2e-unknown-outcome': withPhone(async (phone, createPurchase) => {
    for (const [index, action] of [payWithUnknownOutcome, payWithLostResponse].entries()) {
      const { purchase, outage } = await openBookingDuringOutage(phone, createPurchase, index === 0);
      await phone.startPayment(purchase.gateway, action);
      await phone.waitForPolling();
      await phone.expectNoPayButton();
      await outage.remove();
      await phone.expectTickets(purchase);
      expectEqual('Calls of openAlipay', phone.openAlipayCallCount, index + 1);
    }
  }),

  'e2e-forged-success': withBookingScreen(async (phone, purchase) => {
    const orderString = await phone.startPayment(purchase.gateway, forgeSuccess);
    await purchase.expectUnpaid('After the result 9000 with no payment');
    await phone.waitForPolling();
    await phone.expectNoTickets();
    await phone.expectNoPayButton();
    await payOrder(purchase.gateway, orderString);
    await phone.expectTickets(purchase);
  }),

  'e2e-reserve-and-pay': withPhone(async (phone, createPurchase) => {
    const purchase = await createPurchase((fen, cinema) => reserveSeats(phone, cinema, fen));
    await phone.startPayment(purchase.gateway, payOrder);
    await phone.waitForResponse(/^POST .*\/alipay\/result$/, "the Alipay app's result");
    await phone.expectTickets(purchase);
  }),

  'e2e-retry-after-failure': withBookingScreen(async (phone, purchase) => {
    await phone.failOrderRequest();
    for (const action of [declinePayment, quitApp]) await phone.startPayment(purchase.gateway, action);
    await phone.expectNoTickets();
    await phone.startPayment(purchase.gateway, payOrder);
    await phone.expectTickets(purchase);
  }),

  'e2e-label-checking': withPhone(async (phone, createPurchase) => {
    for (const [index, action] of [payOrder, payWithUnknownOutcome, payWithLostResponse].entries()) {
      const { purchase } = await openBookingDuringOutage(phone, createPurchase, index === 0);
      await phone.startPayment(purchase.gateway, action);
      await phone.expectNote('checking');
    }
  }),

  'e2e-labels-after-failure': withBookingScreen(async (phone, { gateway }) => {
    await phone.failOrderRequest();
    await phone.expectNote('error');
    await phone.startPayment(gateway, quitApp);
    await phone.expectNote('abandoned');
    await phone.startPayment(gateway, declinePayment);
    await phone.expectNote('error');
  }),
};

const advancedChecks: Checks<Cinema> = {
  'e2e-labels-while-pending': withBookingScreen(async (phone, purchase) => {
    await phone.expectNote('pending');
    await phone.startPayment(purchase.gateway, declinePayment);
    await phone.expectNote('error');
    await phone.startPayment(purchase.gateway, quitApp);
    await phone.waitForPolling();
    await phone.expectNote('abandoned');
    const orderString = await phone.startPayment(purchase.gateway, forgeSuccess);
    await phone.expectNote('checking');
    await payOrder(purchase.gateway, orderString);
  }, startUnnotifiedPayment),

  'e2e-label-after-cancel': withBookingScreen(async (phone) => {
    await phone.driver.clickButton('Cancel Alipay payment');
    await phone.expectNote('failed');
  }, startUnnotifiedPayment),

  'e2e-screen-follows-payment': withBookingScreen(async (phone, purchase) => {
    await phone.expectNoTickets();
    await phone.waitForPolling();
    for (const attempt of purchase.attempts) await purchase.approvePayment(attempt);
    await phone.expectTickets(purchase);
  }, startUnnotifiedPayment),

  'e2e-no-second-payment': withBookingScreen(async (phone, purchase) => {
    const { gateway } = purchase;
    const outage = await startQueryOutage(gateway);
    await phone.startPayment(gateway, payAndReportQuit);
    await phone.startPayment(gateway, payOrder);
    expectEqual('Fen that the customer has paid', (await gateway.getLedger()).paid_fen, purchase.fen);
    await outage.remove();
    await phone.expectTickets(purchase);
  }, startUnnotifiedPayment),

  'e2e-cancel-then-retry': withBookingScreen(async (phone, purchase) => {
    await phone.startPayment(purchase.gateway, forgeSuccess);
    await phone.expectNoPayButton();
    await phone.driver.clickButton('Cancel Alipay payment');
    await phone.waitForResponse(/^DELETE .*\/alipay$/, 'a request to cancel the payment');
    await purchase.waitUntilClosed();
    await phone.startPayment(purchase.gateway, payOrder);
    await phone.expectTickets(purchase);
  }, startUnnotifiedPayment),
};

export const e2eChecks = { ...basicChecks, ...advancedChecks };
