import { CheckFailedError } from './expect.ts';
import { isSuccess, sendRequest } from './http.ts';

/**
 * Calls the control API of the harness or the simulator. Both are trusted, so the response is not validated.
 *
 * @param baseUrl Contains a secret, so it must not appear in a message.
 * @throws {CheckFailedError} If the application did not start.
 */
export async function callControlApi<T>(baseUrl: string, method: string, path: string, body?: object): Promise<T> {
  const response = await sendRequest(method, baseUrl + path, { body, maxBytes: 2 ** 28, timeoutMs: 120_000 });
  const { status, text } = response;
  if (status === 422) throw new CheckFailedError(`The application did not start: ${text}`);
  if (!isSuccess(response)) throw new Error(`The control request ${method} ${path} returned ${status}: ${text}`);
  return JSON.parse(text);
}
