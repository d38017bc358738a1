import {
  type Alipay,
  BrowserDriver,
  expect,
  expectEqual,
  expectText,
  type GatewayControls,
  HttpClient,
  type Purchase,
  waitUntil,
} from 'rubricon/payment-kit';
import { z } from 'zod';
import { type Booking, CUSTOMER_CREDENTIALS } from '../adapter.ts';
import { type AppAction, createEmptyResult } from '../integration/alipay-app.ts';

const PAY_BUTTON = 'Pay with Alipay';

/** A mock of the native shell that the application's README documents. */
const SHELL_SCRIPT = `{
  const { openMockAlipay } = window;
  window.LanternShell = { share: async () => {}, openAlipay: (request) => openMockAlipay(request) };
}`;

const shellRequestSchema = z.object({ orderString: z.string().min(1).max(16_384) });

/** The customer's phone: the web view in Chromium, with a mock of the native shell. */
export class Phone implements AsyncDisposable {
  readonly driver: BrowserDriver;
  /** The number of the page's calls of `openAlipay`. */
  openAlipayCallCount = 0;
  readonly #client: HttpClient;
  /** The method and path of each API request that has received its response since the Alipay app last returned. */
  #completedRequests: string[] = [];
  #handleOrderString: ((orderString: string) => Promise<Alipay.AppResponse>) | undefined;

  private constructor(driver: BrowserDriver, origin: string) {
    this.driver = driver;
    this.#client = new HttpClient(origin);
  }

  static async open(origin: string): Promise<Phone> {
    const phone = new Phone(await BrowserDriver.open(origin, { isPhone: true }), origin);
    await phone.driver.usePage('install the shell', async (page) => {
      await page.exposeFunction('openMockAlipay', (request: unknown) => phone.#openAlipay(request));
      await page.addInitScript(SHELL_SCRIPT);
      page.on('response', (response) => {
        const { pathname } = new URL(response.url());
        if (pathname.startsWith('/v1/')) phone.#completedRequests.push(`${response.request().method()} ${pathname}`);
      });
    });
    return phone;
  }

  /** Opens `screenPath`, which first shows the sign-in form, and submits that form. */
  async signIn(screenPath: string): Promise<void> {
    await this.driver.openPage(screenPath);
    await this.driver.submitForm(CUSTOMER_CREDENTIALS);
  }

  /** Navigates from another screen, and waits until the screen of `booking` has replaced it. */
  async openBooking(booking: Booking): Promise<void> {
    await this.driver.usePage('mark the screen', (page) =>
      page.evaluate(() => document.querySelector('#booking-status')?.setAttribute('data-stale', '')),
    );
    await this.driver.openPage(booking.screenPath);
    await expectText(this.driver, '#booking-status:not([data-stale])', 'reserved');
  }

  /**
   * Clicks the payment button, runs `action` when the page opens Alipay, and waits for the page's next API response.
   *
   * @returns The order string that the page passed to the shell.
   */
  async startPayment(gateway: GatewayControls, action: AppAction): Promise<string> {
    let completion: Promise<string> | undefined;
    this.#handleOrderString = (orderString) => {
      const result = action(gateway, orderString).finally(() => {
        this.#completedRequests = [];
      });
      completion = result.then(() => orderString);
      // An error could reveal the control API's URL to the page.
      return result.catch(() => createEmptyResult('4000'));
    };
    await this.clickPayButton();
    const orderString = await this.#waitUntil(async () => {
      expect(completion, 'The page did not call LanternShell.openAlipay with an orderString');
      return completion;
    });
    await this.waitForResponse(/./, 'any request after the Alipay app returned');
    return orderString;
  }

  async clickPayButton(): Promise<void> {
    await waitUntil(async () => expect(await this.#isPaymentOffered(), `The screen does not offer "${PAY_BUTTON}"`));
    await this.driver.clickButton(PAY_BUTTON);
  }

  /** Clicks the payment button while the order route responds with status 503. */
  async failOrderRequest(): Promise<void> {
    const json = { error: { code: 'unavailable', message: 'The service is unavailable.' } };
    this.#completedRequests = [];
    await this.driver.usePage('intercept the order request', (page) =>
      page.route('**/alipay/order', (route) => route.fulfill({ status: 503, json }), { times: 1 }),
    );
    await this.clickPayButton();
    await this.waitForResponse(/\/alipay\/order$/, 'a request for an order string');
  }

  /**
   * Waits until the page has received a response since the Alipay app last returned.
   *
   * @param pattern Matches the request's method and path, such as "POST /v1/bookings".
   * @param description Completes the failure message "The page did not send …".
   */
  waitForResponse(pattern: RegExp, description: string): Promise<void> {
    return this.#waitUntil(async () => {
      const hasResponse = this.#completedRequests.some((request) => pattern.test(request));
      expect(hasResponse, `The page did not send ${description}`);
    });
  }

  /** Waits for two more API responses, by which time the page has handled the first of them. */
  async waitForPolling(): Promise<void> {
    const expectedCount = this.#completedRequests.length + 2;
    await this.#waitUntil(async () => {
      expect(this.#completedRequests.length >= expectedCount, 'The page does not keep polling the server');
    });
  }

  expectNote(state: string): Promise<void> {
    return waitUntil(async () => {
      const text = await this.driver.readText(`#payment-note[data-state="${state}"]:visible`);
      expect(text, `The screen shows no #payment-note with the data-state "${state}"`);
    });
  }

  async expectNoTickets(): Promise<void> {
    await expectText(this.driver, '#booking-status', 'reserved');
    expectEqual('A ticket on the screen of an unpaid booking', await this.driver.readText('.ticket'), undefined);
  }

  /** Waits until the screen shows the booking as confirmed with all its tickets, and expects that it is settled. */
  async expectTickets(purchase: Purchase<Booking>): Promise<void> {
    await expectText(this.driver, '#booking-status', 'confirmed');
    await purchase.waitUntilSettled();
    const ticketCodes = await purchase.order.listTicketCodes();
    await waitUntil(async () => {
      const texts = await this.driver.usePage('read the tickets', (page) => page.locator('.ticket').allTextContents());
      const missingCodes = ticketCodes.filter((code) => !texts.some((text) => text.includes(code)));
      expectEqual('Ticket codes that are not on the screen', missingCodes, []);
    });
  }

  expectNoPayButton(): Promise<void> {
    return waitUntil(async () => expect(!(await this.#isPaymentOffered()), `The screen still offers "${PAY_BUTTON}"`));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.driver[Symbol.asyncDispose]();
  }

  async #isPaymentOffered(): Promise<boolean> {
    const buttonCount = await this.driver.usePage('find the payment button', (page) =>
      page.getByRole('button', { name: PAY_BUTTON, disabled: false }).count(),
    );
    return buttonCount > 0;
  }

  /** Makes a round trip to the page and to the server after each failure, so that the wait grows with their load. */
  #waitUntil<T>(assertion: () => Promise<T>): Promise<T> {
    return waitUntil(() =>
      assertion().catch(async (error) => {
        await Promise.all([this.driver.readText('#booking-status'), this.#client.get('/')]);
        throw error;
      }),
    );
  }

  /** A call that no `startPayment` expects is counted, and has no effect. */
  async #openAlipay(request: unknown): Promise<Alipay.AppResponse> {
    this.openAlipayCallCount++;
    const orderString = shellRequestSchema.safeParse(request).data?.orderString;
    const handleOrderString = this.#handleOrderString;
    if (!orderString || !handleOrderString) return createEmptyResult('4000');
    this.#handleOrderString = undefined;
    return handleOrderString(orderString);
  }
}
