import { expect, expectEqual } from '../expect.ts';
import { waitUntil } from '../wait.ts';

export const SUBMIT_BUTTON_SELECTOR = 'button:not([type=button], [type=reset]), input[type=submit]';

/** Operates the application's pages as a user does. Its methods throw a `CheckFailedError` if a page prevents that. */
export interface PageDriver {
  openPage(path: string): Promise<void>;
  getPath(): string;
  /** Fills in the form that has `fields`, and submits it. */
  submitForm(fields: Record<string, string>): Promise<void>;
  clickButton(label: string): Promise<void>;
  /** Returns the current text of the first element that matches `selector`. */
  readText(selector: string): Promise<string | undefined>;
  /** Returns the text of a visible element with `role="alert"`, without reloading the page. */
  readAlert(): Promise<string | undefined>;
}

/** Waits until the element that matches `selector` has exactly `text`. */
export function expectText(driver: PageDriver, selector: string, text: string): Promise<void> {
  return waitUntil(async () => expectEqual(`The text of ${selector}`, await driver.readText(selector), text));
}

export function expectAlert(driver: PageDriver): Promise<void> {
  return waitUntil(async () => expect(await driver.readAlert(), `${driver.getPath()} shows no alert`));
}

/** Waits until the path of the current page matches `pattern`. */
export function expectPath(driver: PageDriver, pattern: RegExp): Promise<void> {
  return waitUntil(async () => {
    expect(pattern.test(driver.getPath()), `Expected a page that matches ${pattern}, but got ${driver.getPath()}`);
  });
}
