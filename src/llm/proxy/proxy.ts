// The HTTP server through which an agent calls its model. The agent holds only a dummy key.
import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import pLimit from 'p-limit';
import { getErrorMessage } from '../../common/errors.ts';
import type { Usage } from '../../common/usage.ts';
import type { Budget } from '../budget.ts';
import type { ModelCall } from '../messages.ts';
import type { ModelPrice } from '../model-catalog.ts';
import { findPrice } from '../prices.ts';
import { type ForwarderOptions, type ProxyTiming, RequestForwarder } from './forwarder.ts';
import { HttpError, listRequestApiKeys, sendHttpError, sendJson } from './http.ts';
import { findRoute, getLocalResponse } from './routes.ts';
import type { ProxyStop } from './stop.ts';
import { UsageTracker } from './usage-tracker.ts';
import type { ProviderWait } from './wait-tracker.ts';

export interface ProxyOptions extends Omit<ForwarderOptions, 'timing'> {
  /** The user's prices by model name, which override the list prices. */
  prices: Record<string, ModelPrice>;
  trialBudget: Budget;
  runBudget: Budget;
  /** The maximum number of concurrent calls, which is also the number of calls by which a budget can be exceeded. */
  concurrency?: number;
  timing?: Partial<ProxyTiming>;
}

/** What a proxy recorded between its creation and `close`. */
export interface ProxyLog {
  calls: ModelCall[];
  usage: Usage;
  /** The reason why the proxy stopped the agent. It is also set if the agent exited after a failure of the provider. */
  stop?: ProxyStop;
  /** The summary of the last failed attempt, even if a retry succeeded. */
  lastFailure?: string;
  wait: ProviderWait;
}

export interface ModelProxy {
  /** Handles the agent's HTTP requests. The caller attaches it to a server that the agent can reach. */
  listener: RequestListener;
  /** The key that the agent must send. The proxy replaces it with the real key. */
  dummyApiKey: string;
  /** Resolves when the agent must be killed. It stays pending if that never happens. */
  stopped: Promise<ProxyStop>;
  /** Returns how long the agent has waited for the provider so far. */
  getWait(): ProviderWait;
  /**
   * Closes the agent's connections, and waits for the usage of the responses that are in progress.
   *
   * @returns The log. A repeated call returns the same log.
   */
  close(): Promise<ProxyLog>;
}

const DEFAULT_TIMING: ProxyTiming = { retryMs: 120_000, backoffMs: 1000, drainMs: 60_000, minAbandonedWaitMs: 15_000 };
const DEFAULT_CONCURRENCY = 8;
const MAX_QUEUED_REQUESTS = 256;

function findConfigError({ provider, model }: ProxyOptions, usageTracker: UsageTracker): string | undefined {
  if (/[^ -~]/.test(provider.apiKey.trim())) {
    return `The key in ${provider.apiKeyEnvVar} has a character that is not printable ASCII. Set it to the provider's key`;
  }
  if (usageTracker.isPriceMissing) {
    return `A budget in dollars needs the price of ${model}. Add it to "prices", or set the budget in tokens`;
  }
  return undefined;
}

/**
 * Creates the model proxy for one trial. If the key is malformed or a required price is missing, the proxy starts with
 * a `misconfigured` stop.
 *
 * @throws {InputError} If the environment configures an invalid HTTP proxy.
 */
export function createModelProxy(options: ProxyOptions): ModelProxy {
  const { provider, model, prices, trialBudget, runBudget, concurrency = DEFAULT_CONCURRENCY } = options;
  const dummyApiKey = `rubricon-${randomBytes(16).toString('hex')}`;
  const usageTracker = new UsageTracker(findPrice(model, prices, provider.baseUrl), trialBudget, runBudget);
  const { promise: stopped, resolve: resolveStopped } = Promise.withResolvers<ProxyStop>();
  const timing = { ...DEFAULT_TIMING, ...options.timing };
  const forwarder = new RequestForwarder({ ...options, timing }, usageTracker, resolveStopped);
  const configError = findConfigError(options, usageTracker);
  if (configError) forwarder.haltForwarding({ kind: 'misconfigured', reason: configError });

  const limitConcurrency = pLimit(concurrency);
  const activeHandlers = new Map<ServerResponse, Promise<void>>();
  let pendingLog: Promise<ProxyLog> | undefined;

  async function handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    if (/websocket/i.test(headers.upgrade ?? '')) throw new HttpError(426, 'WebSockets are not forwarded');
    const localResponse = method === 'GET' || method === 'HEAD' ? getLocalResponse(model, url) : undefined;
    if (localResponse) return sendJson(response, 200, localResponse);
    if (!listRequestApiKeys(request).includes(dummyApiKey)) {
      throw new HttpError(401, "Use the key from the agent's environment");
    }
    const route = method === 'POST' ? findRoute(provider.api, model, url) : undefined;
    if (!route) throw new HttpError(404, `Only model calls of the ${provider.api} API are forwarded`);
    if (limitConcurrency.pendingCount >= MAX_QUEUED_REQUESTS) throw new HttpError(429, 'Too many calls are waiting');
    await limitConcurrency(() => (response.destroyed ? undefined : forwarder.forwardRequest(route, request, response)));
  }

  /** Sends `error` to the agent. Any error other than an `HttpError` is a defect, which also stops the trial. */
  function handleError(error: unknown, response: ServerResponse): void {
    const isHttpError = error instanceof HttpError;
    if (!isHttpError) forwarder.haltForwarding({ kind: 'internal', reason: getErrorMessage(error), error });
    if (response.headersSent) response.destroy();
    else sendHttpError(response, isHttpError ? error : new HttpError(500, getErrorMessage(error)));
  }

  async function closeProxy(): Promise<ProxyLog> {
    forwarder.haltForwarding();
    for (const response of activeHandlers.keys()) response.destroy();
    await Promise.all(activeHandlers.values());
    await forwarder.close();
    const { recorder, stop, lastFailure } = forwarder;
    return {
      calls: recorder.calls,
      usage: usageTracker.usage,
      stop,
      lastFailure,
      wait: forwarder.waitTracker.getWait(),
    };
  }

  return {
    dummyApiKey,
    stopped,
    getWait: () => forwarder.waitTracker.getWait(),
    close: () => (pendingLog ??= closeProxy()),
    listener(request, response) {
      const handler = handleRequest(request, response).catch((error) => handleError(error, response));
      activeHandlers.set(response, handler);
      handler.finally(() => activeHandlers.delete(response));
    },
  };
}
