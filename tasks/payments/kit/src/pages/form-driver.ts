import type { HTMLElement } from 'node-html-parser';
import { expect, formatValue } from '../expect.ts';
import { describeResponse, HttpClient, type HttpResponse } from '../http.ts';
import { type PageDriver, SUBMIT_BUTTON_SELECTOR } from './page-driver.ts';

const MAX_REDIRECT_COUNT = 5;

/** A driver without a browser. It follows redirects, submits plain forms, and reloads the page to see a change. */
export class FormDriver implements PageDriver {
  readonly #client: HttpClient;
  #document: HTMLElement | undefined;
  #url: URL;

  constructor(origin: string) {
    this.#client = new HttpClient(origin);
    this.#url = new URL(origin);
  }

  getPath(): string {
    return this.#url.pathname;
  }

  async openPage(path: string, redirectCount = 0): Promise<void> {
    expect(redirectCount <= MAX_REDIRECT_COUNT, `${formatValue(path)} has too many redirects`);
    this.#url = new URL(path, this.#url);
    await this.#loadResponse(await this.#client.get(this.#url.href), redirectCount);
  }

  async submitForm(fields: Record<string, string>): Promise<void> {
    const names = Object.keys(fields);
    const form = this.#document
      ?.querySelectorAll('form')
      .find((candidate) => names.every((name) => candidate.querySelector(`[name="${name}"]`)));
    expect(form, `${this.getPath()} has no form with the fields ${names.join(', ')}`);
    await this.#postForm(form, form.querySelector(SUBMIT_BUTTON_SELECTOR), fields);
  }

  async clickButton(label: string): Promise<void> {
    const button = this.#document
      ?.querySelectorAll(SUBMIT_BUTTON_SELECTOR)
      .find(({ text, attributes }) => (text || attributes.value)?.toLowerCase().includes(label.toLowerCase()));
    const form = button?.closest('form');
    expect(button && form, `${this.getPath()} has no form with the button ${formatValue(label)}`);
    await this.#postForm(form, button, {});
  }

  async readText(selector: string): Promise<string | undefined> {
    await this.openPage(this.#url.href);
    return this.#document?.querySelector(selector)?.text.trim();
  }

  async readAlert(): Promise<string | undefined> {
    return this.#document?.querySelector('[role=alert]')?.text.trim();
  }

  async #postForm(form: HTMLElement, button: HTMLElement | null, fields: Record<string, string>): Promise<void> {
    expect(form.getAttribute('method')?.toLowerCase() === 'post', `A form of ${this.getPath()} does not use POST`);
    const values = new URLSearchParams();
    for (const input of [...form.querySelectorAll('input:not([type=submit])'), button]) {
      if (input?.attributes.name) values.set(input.attributes.name, input.attributes.value ?? '');
    }
    for (const [name, value] of Object.entries(fields)) values.set(name, value);
    const action = button?.getAttribute('formaction') ?? form.getAttribute('action') ?? '';
    await this.#loadResponse(await this.#client.post(new URL(action, this.#url).href, values), 0);
  }

  async #loadResponse(response: HttpResponse, redirectCount: number): Promise<void> {
    expect(response.status !== 0 && response.status !== 500, describeResponse(response));
    const { location } = response.headers;
    if (location) return this.openPage(location, redirectCount + 1);
    // Few tasks need the parser, so it is loaded on demand.
    this.#document = (await import('node-html-parser')).parse(response.text);
  }
}
