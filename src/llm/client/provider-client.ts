import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, ProxyAgent, request as sendHttpRequest } from 'undici';
import { logDebug } from '../../common/debug-log.ts';
import { getErrorMessage, InfrastructureError, InputError } from '../../common/errors.ts';
import { createStreamRedactor, type StreamRedactor } from '../../common/redaction.ts';
import { buildRequestUrl, getBasicCredentials, listUrlSecrets, type ModelProvider } from '../provider.ts';
import { OutputLimitAdapter } from './output-limit.ts';

export interface ProviderRequest {
  /** Relative to the provider's base URL. */
  path: string;
  /** Only the headers in `FORWARDED_REQUEST_HEADERS` are sent. */
  headers: IncomingHttpHeaders;
  body: string;
}

/** A response of the provider, in which the key and the secrets of the base URL are redacted. */
export interface ProviderResponse {
  status: number;
  headers: Record<string, string>;
  body: AsyncIterable<string>;
}

/** These headers select features or a cache. None of them selects an account or a destination. */
const FORWARDED_REQUEST_HEADERS = [
  'anthropic-beta',
  'anthropic-version',
  'openai-beta',
  'originator',
  'session-id',
  'user-agent',
  'x-app',
  'x-openai-internal-codex-responses-lite',
];
const FORWARDED_RESPONSE_HEADERS = [
  'content-type',
  'request-id',
  'x-request-id',
  'retry-after',
  'retry-after-ms',
  'x-should-retry',
];
const MAX_RESPONSE_BYTES = 128 * 2 ** 20;
export const MAX_ERROR_BODY_LENGTH = 65_536;
/** The statuses of a rejection that an equivalent request may avoid. */
const NEGOTIABLE_STATUSES = [400, 401, 403, 422];
/** The first request, and one more for each of the limit's name, its value and a race with a parallel request. */
const MAX_OUTPUT_LIMIT_ATTEMPTS = 4;

/** Returns the headers in `names` for which `getValue` returns a string. */
function selectHeaders(names: string[], getValue: (name: string) => unknown): Record<string, string> {
  const entries = names.map((name) => [name, getValue(name)]);
  return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
}

type CredentialHeaders = Record<string, string>;

/**
 * Returns the ways to send the key, in the order in which to try them. Compatible providers differ in the header that
 * they read, and some reject a request that has the key in two headers.
 */
function listCredentialHeaders({ api, baseUrl, apiKey }: ModelProvider): [CredentialHeaders, CredentialHeaders?] {
  const { hostname, searchParams } = new URL(baseUrl);
  const basicCredentials = getBasicCredentials(baseUrl);
  const basicHeaders: CredentialHeaders = basicCredentials ? { authorization: `Basic ${basicCredentials}` } : {};
  const bearerHeaders = { authorization: `Bearer ${apiKey}` };
  if (api === 'gemini') return [{ 'x-goog-api-key': apiKey, ...basicHeaders }];
  if (api === 'openai') {
    // Azure's versioned endpoints read the key from `api-key`.
    return searchParams.has('api-version') ? [bearerHeaders, { 'api-key': apiKey }] : [bearerHeaders];
  }
  return [{ 'x-api-key': apiKey, ...basicHeaders }, hostname === 'api.anthropic.com' ? undefined : bearerHeaders];
}

/** Reads the `body` of an error response. It stops after the chunk that exceeds `MAX_ERROR_BODY_LENGTH`. */
export async function readErrorBody(body: AsyncIterable<string>): Promise<string> {
  let text = '';
  for await (const chunk of body) {
    text += chunk;
    if (text.length > MAX_ERROR_BODY_LENGTH) break;
  }
  return text;
}

/** A response whose body has been read into `errorBody` if its status is one of `NEGOTIABLE_STATUSES`. */
type BufferedResponse = ProviderResponse & { errorBody?: string };

const isCredentialRejection = ({ status, errorBody = '' }: BufferedResponse) =>
  status === 401 || status === 403 || /authori[sz]ation|authenticat|api.?key/i.test(errorBody);

async function bufferRejection(response: ProviderResponse): Promise<BufferedResponse> {
  if (!NEGOTIABLE_STATUSES.includes(response.status)) return response;
  const errorBody = await readErrorBody(response.body);
  return { ...response, errorBody, body: Readable.from([errorBody]) };
}

async function* decodeBody(body: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let byteCount = 0;
  for await (const chunk of body) {
    byteCount += chunk.length;
    if (byteCount > MAX_RESPONSE_BYTES) {
      throw new InfrastructureError(`The response is over ${MAX_RESPONSE_BYTES} bytes`);
    }
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Decodes `body` as UTF-8 and redacts secrets from it, including a secret that spans two chunks. */
export const decodeAndRedact = (body: AsyncIterable<Uint8Array>, redactor: StreamRedactor) =>
  redactor.redactStream(decodeBody(body));

/** Returns a dispatcher that uses the HTTP proxy of the environment, unless `baseUrl` is a loopback address. */
function createDispatcher(baseUrl: string): Dispatcher {
  // A model may reason for many minutes without sending data, so the caller's timeout is the only limit.
  // With HTTP/1.1 each request has its own connection, so a lost connection fails only that request.
  const options = { headersTimeout: 0, bodyTimeout: 0, allowH2: false };
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(baseUrl).hostname);
  const proxyUrl = !isLoopback && getProxyForUrl(baseUrl);
  if (!proxyUrl) return new Agent(options);
  if (!URL.canParse(proxyUrl) || !/^(https?|socks5?):/i.test(proxyUrl)) {
    throw new InputError('HTTPS_PROXY, HTTP_PROXY or ALL_PROXY must be an http, https or socks5 URL');
  }
  // A tunnel is used for `http:` URLs too, since a forwarding proxy may buffer the stream.
  return new ProxyAgent({ uri: proxyUrl, proxyTunnel: true, ...options });
}

/** Sends HTTP requests to one provider. It is the only code that sends the real key, and it redacts all it returns. */
export class ProviderClient implements AsyncDisposable {
  readonly #provider: ModelProvider;
  readonly #redactor: StreamRedactor;
  readonly #dispatcher: Dispatcher;
  readonly #outputLimit = new OutputLimitAdapter();
  /** Has one element once the provider has accepted a request. */
  #credentialHeaders: [CredentialHeaders, CredentialHeaders?];

  /** @throws {InputError} If the environment configures an invalid HTTP proxy. */
  constructor(provider: ModelProvider) {
    this.#provider = { ...provider, apiKey: provider.apiKey.trim() };
    this.#redactor = createStreamRedactor(this.#provider.apiKey, ...listUrlSecrets(provider.baseUrl));
    this.#credentialHeaders = listCredentialHeaders(this.#provider);
    this.#dispatcher = createDispatcher(provider.baseUrl);
  }

  /**
   * Sends `request`. If the provider rejects its credential header or its output limit, sends an equivalent request and
   * returns the response to that. Later requests use the form that was accepted.
   *
   * @returns The response, whatever its status.
   * @throws If the connection fails or `signal` is aborted. Pass such an error to `describeConnectionError`.
   */
  async send(request: ProviderRequest, signal: AbortSignal): Promise<ProviderResponse> {
    const { path } = request;
    for (let attemptNumber = 1; ; attemptNumber++) {
      const body = this.#outputLimit.rewriteBody(path, request.body);
      const response = await this.#sendAuthenticated({ ...request, body }, signal);
      const { errorBody } = response;
      if (!errorBody || attemptNumber === MAX_OUTPUT_LIMIT_ATTEMPTS) return response;
      if (!this.#outputLimit.learnFromRejection(path, body, errorBody)) return response;
      logDebug(`Resending with another output limit after HTTP ${response.status}: ${errorBody.slice(0, 300)}`);
    }
  }

  /** Returns the redacted message of an `error` that `send` or the body of a response threw. */
  describeConnectionError(error: unknown): string {
    // A connection that was attempted at several addresses fails with an `AggregateError` that has no message.
    return this.#redactor.redactText(getErrorMessage(error instanceof AggregateError ? error.errors[0] : error));
  }

  /** Closes all connections, and aborts the requests that are in progress. */
  [Symbol.asyncDispose](): Promise<void> {
    return this.#dispatcher.destroy();
  }

  async #sendAuthenticated(request: ProviderRequest, signal: AbortSignal): Promise<BufferedResponse> {
    const [preferredHeaders, fallbackHeaders] = this.#credentialHeaders;
    const sendWithCredentials = async (credentialHeaders: CredentialHeaders) => {
      const response = await bufferRejection(await this.#postRequest(request, credentialHeaders, signal));
      if (response.status < 300) this.#credentialHeaders = [credentialHeaders];
      return response;
    };
    const firstResponse = await sendWithCredentials(preferredHeaders);
    if (!fallbackHeaders || !isCredentialRejection(firstResponse)) return firstResponse;
    logDebug(`Resending with the key in the header ${Object.keys(fallbackHeaders)} after HTTP ${firstResponse.status}`);
    const secondResponse = await sendWithCredentials(fallbackHeaders);
    // A 401 may mean only that the provider does not read this header. Any other status is more informative.
    return secondResponse.status === 401 ? firstResponse : secondResponse;
  }

  async #postRequest(
    { path, headers, body }: ProviderRequest,
    credentialHeaders: CredentialHeaders,
    signal: AbortSignal,
  ): Promise<ProviderResponse> {
    // Redirects are not followed, since that would send the key to a host that the user did not configure.
    const response = await sendHttpRequest(buildRequestUrl(this.#provider.baseUrl, path), {
      method: 'POST',
      headers: {
        'user-agent': 'rubricon',
        ...(this.#provider.api === 'anthropic' ? { 'anthropic-version': '2023-06-01' } : {}),
        ...selectHeaders(FORWARDED_REQUEST_HEADERS, (name) => headers[name]),
        ...credentialHeaders,
        'content-type': 'application/json',
        // An intermediary that compresses the response would buffer the stream.
        'accept-encoding': 'identity',
      },
      body,
      dispatcher: this.#dispatcher,
      signal,
    });
    const redactHeader = (value: unknown) => typeof value === 'string' && this.#redactor.redactText(value);
    return {
      status: response.statusCode,
      headers: selectHeaders(FORWARDED_RESPONSE_HEADERS, (name) => redactHeader(response.headers[name])),
      body: decodeAndRedact(response.body, this.#redactor),
    };
  }
}
