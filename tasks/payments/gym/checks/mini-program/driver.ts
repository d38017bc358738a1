import { type BrowserDriver, CheckFailedError, expect, formatValue, HttpClient, waitUntil } from 'rubricon/payment-kit';
import { z } from 'zod';
import type { DisplayHistory, HostApi, ProgramRequest, ProgramResponse, RuntimeApi } from './bridge.ts';
import { bundleProgram, bundleRuntime } from './bundle.ts';

declare const runtime: RuntimeApi;

/** The server's origin in the mini program's source. */
const SERVER_ORIGIN = 'https://gym.example';
const TRADE_REQUEST_PATTERN = /^POST .*\/alipay-trade$/;
const ORDER_REQUEST_PATTERN = /^GET \/api\/orders\/[^/]+$/;

const requestSchema = z.object({
  url: z.string(),
  method: z.string(),
  headers: z.record(z.string(), z.string()),
  data: z.unknown().optional(),
});
const textsSchema = z.array(z.string());
const historySchema = z.object({ statuses: textsSchema, toastTypes: textsSchema, messages: textsSchema });

const scriptsByFiles = new Map<Map<string, string>, Promise<string[]>>();

/** A call of my.tradePay that waits for its result. */
export interface Cashier {
  tradeNO: string;
  close(resultCode: string): void;
}

interface RequestRecord {
  /** The method and the path. */
  requestLine: string;
  response?: ProgramResponse;
}

/** Operates the mini program, which runs in Chromium against a mock of `my`. */
export class MiniProgramDriver {
  readonly #browser: BrowserDriver;
  readonly #origin: string;
  readonly #cashiers: Cashier[] = [];
  /** Oldest first. */
  readonly #requests: RequestRecord[] = [];

  private constructor(browser: BrowserDriver, origin: string) {
    this.#browser = browser;
    this.#origin = origin;
  }

  /** Launches the mini program that is in `files`, and forwards its requests to `origin`. */
  static async launch(browser: BrowserDriver, origin: string, files: Map<string, string>): Promise<MiniProgramDriver> {
    const driver = new MiniProgramDriver(browser, origin);
    const createScripts = () => Promise.all([bundleRuntime(), bundleProgram(files)]);
    const scripts = await scriptsByFiles.getOrInsertComputed(files, createScripts);
    const hostApi: HostApi = {
      sendRequest: (request) => driver.#forwardRequest(requestSchema.parse(request)),
      openCashier: (tradeNO) => new Promise((close) => driver.#cashiers.push({ tradeNO: String(tradeNO), close })),
    };
    await browser.usePage('launch the mini program', async (page) => {
      for (const [name, callback] of Object.entries(hostApi)) await page.exposeFunction(name, callback);
      for (const script of scripts) await page.evaluate(script);
    });
    return driver;
  }

  readText(id: string): Promise<unknown> {
    return this.#browser.usePage(`read #${id}`, (page) => page.evaluate((id) => runtime.readText(id), id));
  }

  /** Waits for the element `id`, and returns its text. */
  waitForText(id: string): Promise<string> {
    return this.#waitUntil(async () => {
      const text = await this.readText(id);
      expect(typeof text === 'string', `The page has no #${id}`);
      return text;
    });
  }

  tapElement(id: string): Promise<void> {
    return this.#waitUntil(() => this.#dispatchEvent(id, 'Tap'));
  }

  typeText(id: string, text: string): Promise<void> {
    return this.#waitUntil(() => this.#dispatchEvent(id, 'Input', text));
  }

  /** Taps the payment button until the page requests a trade, and returns the resulting call of my.tradePay. */
  openCashier(): Promise<Cashier> {
    const startIndex = this.#requests.length;
    return this.#waitUntil(async () => {
      const hasRequestedTrade = this.#listRequests(TRADE_REQUEST_PATTERN, startIndex).length > 0;
      if (!hasRequestedTrade && this.#cashiers.length === 0) await this.#dispatchEvent('pay-with-alipay', 'Tap');
      const cashier = this.#cashiers.shift();
      expect(cashier, 'A tap on #pay-with-alipay did not call my.tradePay with tradeNO');
      return cashier;
    });
  }

  /** Taps the payment button, and returns the server's response to the page's request for a trade. */
  async requestTrade(): Promise<ProgramResponse> {
    const response = this.#waitForResponse(TRADE_REQUEST_PATTERN, 'A tap on #pay-with-alipay requested no trade');
    return (await Promise.all([response, this.tapElement('pay-with-alipay')]))[0];
  }

  /** Waits until the page has sent another read of the order, and has received its response. */
  async waitForOrderRead(): Promise<void> {
    await this.#waitForResponse(ORDER_REQUEST_PATTERN, 'After my.tradePay, the page did not read the order');
  }

  getHistory(): Promise<DisplayHistory> {
    return this.#browser.usePage('read the display history', async (page) =>
      historySchema.parse(await page.evaluate(() => runtime.getHistory())),
    );
  }

  #listRequests(pattern: RegExp, startIndex: number): RequestRecord[] {
    return this.#requests.slice(startIndex).filter(({ requestLine }) => pattern.test(requestLine));
  }

  /** Waits for the response to a request that matches `pattern` and is sent after this call. */
  #waitForResponse(pattern: RegExp, failureMessage: string): Promise<ProgramResponse> {
    const startIndex = this.#requests.length;
    return this.#waitUntil(async () => {
      const response = this.#listRequests(pattern, startIndex).find(({ response }) => response)?.response;
      // The round trip lets the page handle the response, and makes the wait grow with the machine's load.
      await this.readText('order-status');
      expect(response, failureMessage);
      return response;
    });
  }

  async #dispatchEvent(id: string, event: 'Tap' | 'Input', value = ''): Promise<void> {
    const isHandled = await this.#browser.usePage(`use #${id}`, (page) =>
      page.evaluate(({ id, event, value }) => runtime.dispatchEvent(id, event, value), { id, event, value }),
    );
    expect(isHandled, `The page has no #${id} that is enabled and has a handler`);
  }

  /** Adds the page's last messages to the failure of `assertion`. */
  async #waitUntil<T>(assertion: () => Promise<T>): Promise<T> {
    try {
      return await waitUntil(assertion);
    } catch (cause) {
      if (!(cause instanceof CheckFailedError)) throw cause;
      const lastMessages = (await this.getHistory()).messages.slice(-3);
      throw new CheckFailedError(`${cause.message}. The page's last messages: ${formatValue(lastMessages)}`, { cause });
    }
  }

  /** A mini program can reach only its registered hosts, so a request to another origin fails. */
  async #forwardRequest({ url, method, headers, data }: ProgramRequest): Promise<ProgramResponse> {
    if (!url.startsWith(`${SERVER_ORIGIN}/`))
      return { status: 0, headers: {}, text: `${url} is not on ${SERVER_ORIGIN}` };
    const { pathname, search } = new URL(url);
    const record: RequestRecord = { requestLine: `${method} ${pathname}` };
    this.#requests.push(record);
    const body = method === 'GET' || !data ? undefined : Object(data);
    record.response = await new HttpClient(this.#origin, headers).send(method, this.#origin + pathname + search, {
      body,
    });
    return record.response;
  }
}
