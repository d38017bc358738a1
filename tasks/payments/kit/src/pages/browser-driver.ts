import { stripVTControlCharacters } from 'node:util';
import type { Locator, Page } from 'playwright-core';
import { CheckFailedError, expect } from '../expect.ts';
import { waitUntil } from '../wait.ts';
import { getSharedBrowser } from './chromium.ts';
import { expectPath, type PageDriver, SUBMIT_BUTTON_SELECTOR } from './page-driver.ts';

interface BrowserOptions {
  isPhone?: boolean;
  /** Whether the browser may also reach Alipay's cashier. */
  allowsCashier?: boolean;
}

const PHONE_SCREEN = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** The sandbox has only a loopback interface, so Chromium would report that it is offline. */
const ONLINE_SCRIPT = "Object.defineProperty(Navigator.prototype, 'onLine', { get: () => true })";

const isCashierUrl = ({ hostname, pathname }: URL) =>
  /^127\.0\.0\.\d+$/.test(hostname) && /^\/(gateway\.do$|cashier\/)/.test(pathname);

/** A driver for Chromium. It never reloads by itself, so a page must update itself. Disposal closes its pages. */
export class BrowserDriver implements PageDriver, AsyncDisposable {
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  /** Opens a new browser profile that can reach only `origin`. */
  static async open(origin: string, { isPhone, allowsCashier }: BrowserOptions = {}): Promise<BrowserDriver> {
    const browser = await getSharedBrowser();
    const context = await browser.newContext({
      baseURL: origin,
      viewport: { width: 800, height: 1200 },
      ...(isPhone && PHONE_SCREEN),
      serviceWorkers: 'block',
      acceptDownloads: false,
    });
    context.setDefaultTimeout(60_000);
    await context.addInitScript(ONLINE_SCRIPT);
    await context.route(
      (url) => url.origin !== origin && !(allowsCashier && isCashierUrl(url)),
      (route) => route.abort(),
    );
    return new BrowserDriver(await context.newPage());
  }

  getPath(): string {
    return new URL(this.#page.url()).pathname;
  }

  async openPage(path: string): Promise<void> {
    await this.usePage(`open ${path}`, (page) => page.goto(path));
  }

  async submitForm(fields: Record<string, string>): Promise<void> {
    const names = Object.keys(fields);
    const form = this.#page.locator(`form:has([name="${names[0]}"]:visible)`).first();
    await this.#waitForElement(`form with the field ${names[0]}`, form);
    await this.usePage(`submit a form with ${names.join(', ')}`, async () => {
      for (const [name, value] of Object.entries(fields)) await form.locator(`[name="${name}"]`).fill(value);
      await form.locator(SUBMIT_BUTTON_SELECTOR).first().click();
    });
  }

  async clickButton(label: string): Promise<void> {
    const button = this.#page.getByRole('button', { name: label }).first();
    await this.#waitForElement(`button "${label}"`, button);
    await this.usePage(`click "${label}"`, () => button.click());
  }

  async readText(selector: string): Promise<string | undefined> {
    const [text] = await this.usePage(`read ${selector}`, (page) => page.locator(selector).allTextContents());
    return text?.trim();
  }

  readAlert(): Promise<string | undefined> {
    return this.readText('[role=alert]:visible');
  }

  /** Decodes a QR code from a screenshot, so that it does not matter how the page draws the code. */
  async scanQrCode(): Promise<string | undefined> {
    const [{ PNG }, { default: jsqr }] = await Promise.all([import('pngjs'), import('jsqr')]);
    const { data, width, height } = PNG.sync.read(await this.usePage('take a screenshot', (page) => page.screenshot()));
    return jsqr.default(new Uint8ClampedArray(data), width, height, { inversionAttempts: 'dontInvert' })?.data;
  }

  /** Waits for Alipay's cashier, and clicks one of its buttons. */
  async clickCashierButton(label: 'Pay' | 'Quit'): Promise<void> {
    await expectPath(this, /^\/cashier\//);
    await this.clickButton(label);
  }

  /**
   * Runs `callback` on Playwright's page.
   *
   * @param action Completes the failure message "could not …".
   * @throws {CheckFailedError} If `callback` throws.
   */
  async usePage<T>(action: string, callback: (page: Page) => Promise<T>): Promise<T> {
    try {
      return await callback(this.#page);
    } catch (cause) {
      const [reason] = stripVTControlCharacters((cause as Error).message).split('\n');
      throw new CheckFailedError(`On ${this.getPath()}, could not ${action}: ${reason}`, { cause });
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#page.context().close();
  }

  /** Playwright would wait too, but for a fixed time that is far too long on an idle machine. */
  #waitForElement(description: string, element: Locator): Promise<void> {
    return waitUntil(async () => {
      const count = await this.usePage(`find a ${description}`, () => element.count());
      expect(count > 0, `${this.getPath()} has no ${description}`);
    });
  }
}
