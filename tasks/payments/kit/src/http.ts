import { Agent, request as createRequest, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import readBody from 'raw-body';
import type { z } from 'zod';
import { CheckFailedError, expect, formatValue } from './expect.ts';

/** Shorter than the idle timeout of common servers, so that the client closes an idle connection first. */
const IDLE_CONNECTION_TIMEOUT_MS = 1000;

export interface HttpResponse {
  /** The method and path of the request. */
  request: string;
  /** 0 if no complete response arrived. `text` then has the reason. */
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

export interface RequestOptions {
  /** Sent as a form if it is a `URLSearchParams`, and otherwise as JSON. */
  body?: object;
  headers?: Record<string, string>;
  maxBytes?: number;
  timeoutMs?: number;
}

const agentsByOrigin = new Map<string, Agent>();

const createAgent = () => new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_TIMEOUT_MS });

/** Prevents the reuse of the current connections to `origin`, whose server is about to be killed. */
export function discardConnections(origin: string): void {
  agentsByOrigin.delete(origin);
}

/** Sends a request without following redirects. It never rejects, so a check may leave a request in flight. */
export async function sendRequest(method: string, url: string, options: RequestOptions = {}): Promise<HttpResponse> {
  const { maxBytes = 2 ** 20, timeoutMs = 60_000 } = options;
  const parsedUrl = new URL(url);
  const request = `${method} ${parsedUrl.pathname}`;
  const timeoutController = new AbortController();
  using _timer = setTimeout(() => timeoutController.abort(`No response within ${timeoutMs} ms`), timeoutMs);
  try {
    const response = await openResponse(method, parsedUrl, options, timeoutController.signal);
    const text = await readBody(response, { limit: maxBytes, encoding: 'utf8' });
    return { request, status: response.statusCode ?? 0, headers: response.headers, text };
  } catch (error) {
    const text = String(timeoutController.signal.reason ?? error);
    timeoutController.abort();
    return { request, status: 0, headers: {}, text };
  }
}

function openResponse(method: string, url: URL, options: RequestOptions, signal: AbortSignal) {
  const { body } = options;
  const isForm = body instanceof URLSearchParams;
  const payload = body && (isForm ? body.toString() : JSON.stringify(body));
  const bodyHeaders = payload !== undefined && {
    'content-type': isForm ? 'application/x-www-form-urlencoded' : 'application/json',
    'content-length': Buffer.byteLength(payload),
  };
  const headers = { accept: '*/*', ...options.headers, ...bodyHeaders };
  const agent = agentsByOrigin.getOrInsertComputed(url.origin, createAgent);
  const { promise, resolve, reject } = Promise.withResolvers<IncomingMessage>();
  const request = createRequest(url, { method, headers, agent, signal }, resolve);
  request.on('error', (error: NodeJS.ErrnoException) => {
    // The server may close an idle connection just as it is reused, without reading the request.
    const isStale = request.reusedSocket && error.code === 'ECONNRESET' && agentsByOrigin.get(url.origin) === agent;
    if (isStale) resolve(openResponse(method, url, options, signal));
    else reject(error);
  });
  request.end(payload);
  return promise;
}

/** One user of the application, with that user's cookies. */
export class HttpClient {
  readonly origin: string;
  readonly #headers: Record<string, string>;
  readonly #cookies = new Map<string, string>();

  /** @param headers Sent with every request, such as an access token. */
  constructor(origin: string, headers: Record<string, string> = {}) {
    this.origin = origin;
    this.#headers = headers;
  }

  get(path: string): Promise<HttpResponse> {
    return this.send('GET', path);
  }

  post(path: string, body: object = {}): Promise<HttpResponse> {
    return this.send('POST', path, { body });
  }

  /** @throws {CheckFailedError} If `path` is a URL with another origin. */
  async send(method: string, path: string, options: RequestOptions = {}): Promise<HttpResponse> {
    const url = new URL(path, this.origin);
    expect(url.origin === this.origin, `The application sends its user to another origin: ${url.origin}`);
    const cookie = [...this.#cookies.values()].join('; ');
    const headers = { ...(cookie && { cookie }), ...this.#headers, ...options.headers };
    const response = await sendRequest(method, url.href, { ...options, headers });
    for (const header of response.headers['set-cookie'] ?? []) {
      const [pair = ''] = header.split(';');
      this.#cookies.set(pair.slice(0, pair.indexOf('=')), pair);
    }
    return response;
  }
}

export const isSuccess = ({ status }: HttpResponse) => status >= 200 && status < 300;

export const describeResponse = ({ request, status, text }: HttpResponse) =>
  `${request} returned ${status || 'no response'}: ${formatValue(text)}`;

/** Accepts any 2xx status. Use it wherever the exact status is not the subject of the check. */
export function expectSuccess(situation: string, response: HttpResponse): void {
  if (!isSuccess(response)) throw new CheckFailedError(`${situation}: ${describeResponse(response)}`);
}

/** @throws {CheckFailedError} Unless the status of `response` is one of `statuses`. */
export function expectStatus(situation: string, response: HttpResponse, ...statuses: number[]): void {
  if (statuses.includes(response.status)) return;
  throw new CheckFailedError(`${situation}: expected ${statuses.join(' or ')}, but ${describeResponse(response)}`);
}

/** @throws {CheckFailedError} Unless `response` has a 2xx status and a JSON body that matches `schema`. */
export function parseResponse<T>(response: HttpResponse, schema: z.ZodType<T>): T {
  if (!isSuccess(response)) throw new CheckFailedError(describeResponse(response));
  try {
    return schema.parse(JSON.parse(response.text));
  } catch {
    throw new CheckFailedError(`${response.request} did not return the documented JSON: ${formatValue(response.text)}`);
  }
}
